import type { RuleId } from '../catalogue/rule-id.js';
import type { FighterAddress } from '../changes.js';
import type { DicelessDraft } from '../command.js';
import { endAfflictions } from '../homebrew/afflictions.js';
import type { Affliction } from '../homebrew/holdings.js';
import { dayOf } from '../rest/clock.js';
import { recover, restoreDailyUses } from '../rest/recovery.js';
import { combatantIn } from './combatant.js';
import type { Ending } from './fight-events.js';
import { standingIn } from './fight.js';
import { endWards } from './guard.js';

/** Puts a fighter back as they entered, but for a dawn that has broken since. */
function endSparring(draft: DicelessDraft, { fight, character }: FighterAddress): void {
  const { state } = draft;
  const { enteredAt, wearBefore } = combatantIn(state, state.fights.get(fight), character).fighter;
  const isNew = ({ condition }: Affliction): boolean =>
    !wearBefore?.afflictions.some((before) => before.condition === condition);
  endAfflictions(draft, character, 'FIGHT_OVER', isNew);
  draft.emit({ type: 'SparringEnded', rule: 'fight.sparring', fight, character });
  if (dayOf(state.clock) > dayOf(enteredAt)) restoreDailyUses(draft, character);
}

/** What follows for a character once they are out of a fight. */
function release(draft: DicelessDraft, { fight, character: id }: FighterAddress): void {
  const character = draft.state.characters.get(id);
  if (character.rageHp > 0) draft.emit({ type: 'RageFaded', rule: 'skill.rage', character: id, hp: character.rageHp });
  endWards(draft, id, 'FIGHT_OVER');
  if (draft.state.fights.get(fight).sparring) endSparring(draft, { fight, character: id });
  else endAfflictions(draft, id, 'FIGHT_OVER', ({ turns }) => turns !== undefined);
  recover(draft, id);
}

export function defeat(draft: DicelessDraft, address: FighterAddress): void {
  draft.emit({ type: 'FighterDefeated', rule: 'fight.defeat', ...address });
}

export function leave(
  draft: DicelessDraft,
  address: FighterAddress,
  type: 'FighterEscaped' | 'FighterYielded',
  rule: RuleId,
): void {
  draft.emit({ type, rule, ...address });
  release(draft, address);
}

export function end(draft: DicelessDraft, fight: string, ending: Ending, winner?: string): void {
  const { fights, characters } = draft.state;
  const remaining = fights.get(fight).fighters.filter(({ character }) => characters.get(character).fight === fight);
  draft.emit({ type: 'FightEnded', rule: ending === 'TRUCE' ? 'fight.truce' : 'fight.end', fight, ending, winner });
  for (const { character } of remaining) release(draft, { fight, character });
}

/** Ends the fight if a side has nobody standing or everyone wants a truce, and says whether it did. */
export function endIfDecided(draft: DicelessDraft, id: string): boolean {
  const fight = draft.state.fights.get(id);
  const standing = standingIn(fight);
  const [winner, rival] = new Set(standing.map(({ side }) => side));
  if (rival === undefined) end(draft, id, winner === undefined ? 'NOBODY_STANDING' : 'LAST_STANDING', winner);
  else if (standing.every(({ character }) => fight.truceOffers.includes(character))) end(draft, id, 'TRUCE');
  else return false;
  return true;
}
