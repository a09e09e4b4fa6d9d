import { grouped } from '../../../engine/index.js';
import { those, type Told } from './told.js';

/** What an event tells, if to tell it twice in a turn would add nothing. */
function gistOf(event: Told): unknown[] | undefined {
  if (event.type === 'HitMissed') return [event.attacker, event.reason];
  if (event.type === 'AbilityResisted') return [event.name];
  if (event.type === 'HorrorFaced') return [event.name, event.immune];
  return event.type === 'ConditionBegan' ? [event.condition] : undefined;
}

/** Of several doses of a condition, the first says whether it is new, and the last how long it holds. */
function asOne([first, ...others]: readonly [Told, ...Told[]]): Told {
  const last = others.at(-1);
  return first.type === 'ConditionBegan' && last?.type === 'ConditionBegan'
    ? { ...last, isRenewed: first.isRenewed }
    : first;
}

function eachOnce(events: readonly Told[]): readonly Told[] {
  if (!events.some(gistOf)) return events;
  const alike = grouped(events, (event) => {
    const gist = gistOf(event);
    return gist && 'character' in event ? JSON.stringify([event.type, event.character, gist]) : event;
  });
  return [...alike.values()].map(asOne);
}

const unnamed = (event: Told): Told => Object.assign({}, event, { name: undefined });

/** What an ability does needs no "from Mend" just after "uses Mend". */
function withoutAbilityJustUsed(events: readonly Told[]): readonly Told[] {
  const [used, ...more] = those(events, 'AbilityUsed');
  if (!used || more.length > 0 || used.fight !== undefined) return events;
  return events.map((event) =>
    event !== used && 'ability' in event && event.ability === used.ability ? unnamed(event) : event,
  );
}

/** Nor does Sanity need "from Howl" just after "the horror of Howl". */
function withoutHorrorJustFaced(events: readonly Told[]): Told[] {
  let faced: Told<'HorrorFaced'> | undefined;
  return events.map((event) => {
    if (event.type === 'HorrorFaced') faced = event;
    const follows = event.type === 'SanityLost' && event.character === faced?.character && event.name === faced.name;
    return follows ? unnamed(event) : event;
  });
}

/** The events of a turn, with nothing said twice. */
export const withoutRepeats = (events: readonly Told[]): readonly Told[] =>
  withoutHorrorJustFaced(withoutAbilityJustUsed(eachOnce(events)));
