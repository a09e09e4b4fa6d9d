import { sum } from '../../../engine/index.js';
import type { RuleId } from '../catalogue/rule-id.js';
import type { Character } from '../character/character.js';
import type { DicelessDraft } from '../command.js';
import type { EffectEnding } from '../effects/events.js';
import { effectsOn } from '../effects/lookups.js';
import type { CausedBy } from '../homebrew/cause.js';
import type { DicelessState } from '../state.js';
import { fightOf, findFighter } from './lookups.js';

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

export function endWards(draft: DicelessDraft, character: string, ending: EffectEnding): void {
  for (const { id: effect } of effectsOn(draft.state, draft.state.characters.get(character), 'WARD'))
    draft.emit({ type: 'EffectEnded', rule: 'spell.warding', effect, kind: 'WARD', character, ending });
}

/** Raises or lowers a fighter's Guard, which stops at 0 and takes their wards with it. Outside a fight it does nothing. */
export function shiftGuard(draft: DicelessDraft, character: string, by: number, rule: RuleId, cause?: CausedBy): void {
  const fight = fightOf(draft.state, character)?.id;
  const guard = findFighter(draft.state, character)?.guard ?? 0;
  const points = Math.max(by, -guard);
  if (fight === undefined || points === 0) return;
  draft.emit({
    type: points > 0 ? 'GuardGained' : 'GuardLost',
    rule,
    fight,
    character,
    points: Math.abs(points),
    ...cause,
  });
  if (points === -guard) endWards(draft, character, 'USED');
}

export function breakGuard(draft: DicelessDraft, character: string, rule: RuleId): void {
  shiftGuard(draft, character, -Infinity, rule);
}
