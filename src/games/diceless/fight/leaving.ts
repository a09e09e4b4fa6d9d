import type { RuleId } from '../catalogue/rule-id.js';
import type { Outcome } from '../command.js';
import { dayOf } from '../rest/clock.js';
import { recover, restoreDailyUses } from '../rest/recovery.js';
import { combatantIn } from './combatant.js';
import type { Ending } from './fight-events.js';
import { standingIn, type FighterAddress } from './fight.js';
import { endWards } from './guard.js';

/** Puts a fighter back as they entered, but for a dawn that has broken since. */
function endSparring(outcome: Outcome, { fight, character }: FighterAddress): void {
  const { state } = outcome;
  const { enteredAt } = combatantIn(state, state.fights.get(fight), character).fighter;
  outcome.emit({ type: 'SparringEnded', rule: 'fight.sparring', fight, character });
  if (dayOf(state.clock) > dayOf(enteredAt)) restoreDailyUses(outcome, character);
}

/** What follows for a character once they are out of a fight. */
function release(outcome: Outcome, { fight, character: id }: FighterAddress): void {
  const character = outcome.state.characters.get(id);
  if (character.rageHp > 0)
    outcome.emit({ type: 'RageFaded', rule: 'skill.rage', character: id, hp: character.rageHp });
  endWards(outcome, id, 'FIGHT_OVER');
  if (outcome.state.fights.get(fight).sparring) endSparring(outcome, { fight, character: id });
  recover(outcome, id);
}

export function defeat(outcome: Outcome, address: FighterAddress): void {
  outcome.emit({ type: 'FighterDefeated', rule: 'fight.defeat', ...address });
}

export function leave(
  outcome: Outcome,
  address: FighterAddress,
  type: 'FighterEscaped' | 'FighterYielded',
  rule: RuleId,
): void {
  outcome.emit({ type, rule, ...address });
  release(outcome, address);
}

export function end(outcome: Outcome, fight: string, ending: Ending, winner?: string): void {
  const { fights, characters } = outcome.state;
  const remaining = fights.get(fight).fighters.filter(({ character }) => characters.get(character).fight === fight);
  outcome.emit({ type: 'FightEnded', rule: ending === 'TRUCE' ? 'fight.truce' : 'fight.end', fight, ending, winner });
  for (const { character } of remaining) release(outcome, { fight, character });
}

/** Ends the fight if a side has nobody standing or everyone wants a truce, and says whether it did. */
export function endIfDecided(outcome: Outcome, id: string): boolean {
  const fight = outcome.state.fights.get(id);
  const standing = standingIn(fight);
  const [winner, rival] = new Set(standing.map(({ side }) => side));
  if (rival === undefined) end(outcome, id, winner === undefined ? 'NOBODY_STANDING' : 'LAST_STANDING', winner);
  else if (standing.every(({ character }) => fight.truceOffers.includes(character))) end(outcome, id, 'TRUCE');
  else return false;
  return true;
}
