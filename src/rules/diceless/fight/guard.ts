import { sum } from '../../lists.js';
import type { RuleId } from '../catalogue/rule-id.js';
import type { Character } from '../character/character.js';
import type { Outcome } from '../command.js';
import { effectsOn } from '../effects/effect.js';
import type { DicelessState } from '../state.js';
import { fightOf, findFighter } from './fight.js';

export const wardsOn = (state: DicelessState, character: Character): number =>
  sum(effectsOn(state, character, 'WARD').map(({ guard = 0 }) => guard));

export function guardOf(state: DicelessState, character: Character): number {
  return findFighter(state, character.id)?.guard ?? character.sheet.combatRating + wardsOn(state, character);
}

/** The Guard that a side gains over the other. A side's rating is the lowest CR on it. */
export function guardBonus(own: readonly Character[], other: readonly Character[]): number {
  const ratingOf = (side: readonly Character[]): number => Math.min(...side.map(({ sheet }) => sheet.combatRating));
  return Math.max(0, ratingOf(own) - ratingOf(other));
}

/** Raises or lowers a fighter's Guard, which stops at 0. Outside a fight there is nothing to change. */
export function shiftGuard(outcome: Outcome, character: string, by: number, rule: RuleId): void {
  const fight = fightOf(outcome.state, character)?.id;
  const points = Math.max(by, -(findFighter(outcome.state, character)?.guard ?? 0));
  if (fight === undefined || points === 0) return;
  outcome.emit({ type: points > 0 ? 'GuardGained' : 'GuardLost', rule, fight, character, points: Math.abs(points) });
}

export function breakGuard(outcome: Outcome, character: string, rule: RuleId): void {
  shiftGuard(outcome, character, -Infinity, rule);
}
