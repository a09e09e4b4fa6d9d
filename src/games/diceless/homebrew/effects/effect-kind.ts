import { Flag, type InputClass, type InputOptions, no } from '../../../../engine/index.js';
import type { DicelessDraft } from '../../command.js';
import type { Hit } from '../../fight/hit.js';
import type { EffectCause } from '../cause.js';
import type { EffectTerms } from '../definitions.js';

export class EffectTermsInput implements EffectTerms {
  @Flag('Whether it is on the user, once, and not on each target.', no) onSelf!: boolean;
}

/** The steps of a turn in which an effect can fall. */
export type EffectStep = 'GAINS' | 'HITS' | 'EFFECTS';

/** One kind of thing that an ability or a condition can do, whole. */
export interface AbilityEffectKind<Terms extends EffectTerms = EffectTerms> {
  readonly input: InputClass<Terms>;
  readonly description: string;
  readonly step: EffectStep;
  /** Whether it is to its target's harm, apart from what any condition that it applies does. */
  hinders(terms: Terms): boolean;
  /** The condition that it applies. */
  conditionIn?(terms: Terms): string;
  /** A hit lands among the turn's others, and meets the same defences. */
  hit?(terms: Terms): Pick<Hit, 'points' | 'passing' | 'twoHanded' | 'severity'>;
  work?(draft: DicelessDraft, terms: Terms, target: string, cause: EffectCause): void;
}

export const ofSomePoints: InputOptions<{ readonly points: number }> = {
  check: ({ points }) =>
    points === 0 ? { field: 'points', message: 'An effect of 0 points does nothing.' } : undefined,
};
