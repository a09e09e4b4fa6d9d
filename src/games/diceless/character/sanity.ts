import type { z } from 'zod';
import { choice } from '../../../engine/index.js';
import type { RuleId } from '../catalogue/rule-id.js';
import type { DicelessDraft } from '../command.js';
import { findFighter } from '../fight/lookups.js';
import type { CausedBy } from '../homebrew/cause.js';
import { WEEK } from '../rest/clock.js';
import { type Character, permanentSanityOf, temporarySanityOf } from './character.js';

export const SanityBand = choice('SanityBand', 'Sanity above 6, from 1 to 6, or at 0 and below.', [
  'STABLE',
  'DISTURBED',
  'DERANGED',
]);

const HIGHEST_DISTURBED = 6;

export function sanityBandOf(character: Character): z.infer<typeof SanityBand> {
  const sanity = temporarySanityOf(character);
  if (sanity <= 0) return 'DERANGED';
  return sanity <= HIGHEST_DISTURBED ? 'DISTURBED' : 'STABLE';
}

export function canThinkClearly(character: Character): boolean {
  return temporarySanityOf(character) > 0 || (character.adapted && permanentSanityOf(character) === 0);
}

export function wouldFall(character: Character, points: number): boolean {
  const sanity = temporarySanityOf(character);
  return sanity > 0 && sanity <= points;
}

export function losePermanentSanity(draft: DicelessDraft, character: string, rule: RuleId, wanted = 1): void {
  const points = Math.min(wanted, permanentSanityOf(draft.state.characters.get(character)));
  if (points > 0) draft.emit({ type: 'PermanentSanityLost', rule, character, points });
}

/** Temporary Sanity follows its ceiling down. */
export function capSanity(draft: DicelessDraft, id: string): void {
  const character = draft.state.characters.get(id);
  const points = temporarySanityOf(character) - permanentSanityOf(character);
  if (points > 0) draft.emit({ type: 'SanityLost', rule: 'sanity.ceiling', character: id, points });
}

export function beginStrain(draft: DicelessDraft, character: string): void {
  draft.emit({ type: 'StrainBegan', rule: 'sanity.strain', character, minutes: WEEK });
}

/** Takes temporary Sanity, with all that a fall to 0 or below brings. */
export function drainSanity(
  draft: DicelessDraft,
  character: string,
  points: number,
  rule: RuleId,
  cause?: CausedBy,
): void {
  if (points === 0) return;
  const falls = wouldFall(draft.state.characters.get(character), points);
  draft.emit({ type: 'SanityLost', rule, character, points, ...cause });
  if (!falls) return;
  losePermanentSanity(draft, character, 'sanity.derangement');
  beginStrain(draft, character);
}

export function restoreSanity(
  draft: DicelessDraft,
  id: string,
  rule: RuleId,
  wanted = Infinity,
  cause?: CausedBy,
): void {
  const character = draft.state.characters.get(id);
  const points = Math.min(wanted, permanentSanityOf(character) - temporarySanityOf(character));
  if (points > 0) draft.emit({ type: 'SanityRestored', rule, character: id, points, ...cause });
}

export function faceHorror(draft: DicelessDraft, character: string, points: number, cause?: CausedBy): void {
  const immune = findFighter(draft.state, character)?.hasRaged ?? false;
  draft.emit({ type: 'HorrorFaced', rule: immune ? 'skill.rage' : 'sanity.horror', character, immune, ...cause });
  if (!immune) drainSanity(draft, character, points, 'sanity.horror', cause);
}
