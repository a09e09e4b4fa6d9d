import { Input, Whole } from '../../../../engine/index.js';
import { faceHorror, restoreSanity } from '../../character/sanity.js';
import { causedBy } from '../cause.js';
import { type AbilityEffectKind, EffectTermsInput, ofSomePoints } from './effect-kind.js';

@Input('A change of temporary Sanity. A loss is horror.', ofSomePoints)
class SanityEffectInput extends EffectTermsInput {
  @Whole('How much it restores, or takes if below 0.') points!: number;
}

export const sanity: AbilityEffectKind<SanityEffectInput> = {
  input: SanityEffectInput,
  description: 'Takes or restores temporary Sanity.',
  step: 'EFFECTS',
  hinders: ({ points }) => points < 0,
  work(draft, { points }, target, cause) {
    if (points < 0) faceHorror(draft, target, -points, causedBy(cause));
    else restoreSanity(draft, target, cause.rule, points, causedBy(cause));
  },
};
