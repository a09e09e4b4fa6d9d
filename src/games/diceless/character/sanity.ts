import type { z } from 'zod';
import { choice } from '../../../engine/shapes.js';
import type { RuleId } from '../catalogue/rule-id.js';
import type { Outcome } from '../command.js';
import { findFighter } from '../fight/fight.js';
import { WEEK } from '../rest/clock.js';
import { permanentSanityOf, temporarySanityOf, type Character } from './character.js';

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

export function losePermanentSanity(outcome: Outcome, character: string, rule: RuleId, wanted = 1): void {
  const points = Math.min(wanted, permanentSanityOf(outcome.state.characters.get(character)));
  if (points > 0) outcome.emit({ type: 'PermanentSanityLost', rule, character, points });
}

/** Temporary Sanity follows its ceiling down. */
export function capSanity(outcome: Outcome, id: string): void {
  const character = outcome.state.characters.get(id);
  const points = temporarySanityOf(character) - permanentSanityOf(character);
  if (points > 0) outcome.emit({ type: 'SanityLost', rule: 'sanity.ceiling', character: id, points });
}

export function beginStrain(outcome: Outcome, character: string): void {
  outcome.emit({ type: 'StrainBegan', rule: 'sanity.strain', character, minutes: WEEK });
}

/** Takes temporary Sanity, with all that a fall to 0 or below brings. */
export function drainSanity(outcome: Outcome, character: string, points: number, rule: RuleId): void {
  if (points === 0) return;
  const falls = wouldFall(outcome.state.characters.get(character), points);
  outcome.emit({ type: 'SanityLost', rule, character, points });
  if (!falls) return;
  losePermanentSanity(outcome, character, 'sanity.derangement');
  beginStrain(outcome, character);
}

export function restoreSanity(outcome: Outcome, id: string, rule: RuleId, wanted = Infinity): void {
  const character = outcome.state.characters.get(id);
  const points = Math.min(wanted, permanentSanityOf(character) - temporarySanityOf(character));
  if (points > 0) outcome.emit({ type: 'SanityRestored', rule, character: id, points });
}

export function faceHorror(outcome: Outcome, character: string, points: number): void {
  const immune = findFighter(outcome.state, character)?.hasRaged ?? false;
  outcome.emit({ type: 'HorrorFaced', rule: immune ? 'skill.rage' : 'sanity.horror', character, immune });
  if (!immune) drainSanity(outcome, character, points, 'sanity.horror');
}
