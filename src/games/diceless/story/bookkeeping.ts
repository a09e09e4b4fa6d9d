import { combatSkills } from '../combat-skills/index.js';
import { SKILLED_HITS } from './blows.js';
import { those, type Told } from './told.js';

/** Tests whether the story can do without an event, given the others of its turn. */
export function bookkeepingAmong(events: readonly Told[], casters: ReadonlySet<string>): (event: Told) => boolean {
  const has = (type: Told['type']): boolean => events.some((event) => event.type === type);
  const strikers = new Map(
    those(events, 'HitLanded', 'HitMissed')
      .filter(({ source }) => source !== 'CONDITION')
      .map(({ attacker, rule }) => [attacker, rule]),
  );
  const warded = new Set(
    those(events, 'GuardGained').flatMap(({ character, rule }) => (rule === 'spell.warding' ? character : [])),
  );
  const rests = new Set(those(events, 'CharacterRested').map(({ minutes }) => minutes));
  const [isResolved, isOpening] = [has('TurnBegan') || has('FightEnded'), has('FightStarted')];

  function isToldByItsOutcome({ character, action, skill }: Told<'Declared'>): boolean {
    if (action === 'CAST') return !skill && casters.has(character);
    const rule = strikers.get(character);
    if (action !== 'ATTACK' || rule === undefined) return false;
    return !skill || (combatSkills[skill].rule === rule && rule in SKILLED_HITS);
  }

  return (event) => {
    if (event.type === 'Declared') return isToldByItsOutcome(event);
    if (event.type === 'ReactionsAwaited' || event.type === 'ReactionsDeclined') return isResolved;
    if (event.type === 'TurnBegan') return isOpening && event.turn > 0;
    if (event.type === 'TimePassed') return rests.has(event.minutes);
    if (event.type === 'RestEnded') return !event.isBrokenOff;
    if (event.type === 'DawnBroke') return event.dawns > 1;
    if (event.type === 'DailyUsesChanged') return event.rule === 'clock.dawn';
    if (event.type === 'EffectBegan') return event.kind === 'WARD' && event.bearers.some((id) => warded.has(id));
    if (event.type === 'EffectEnded') return event.ending === 'FIGHT_OVER' || event.ending === 'USED';
    if (event.type === 'ConditionEnded') return event.ending === 'FIGHT_OVER';
    return event.type === 'SheetLeftShort';
  };
}
