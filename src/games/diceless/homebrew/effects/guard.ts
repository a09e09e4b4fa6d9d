import { Input, Whole } from '../../../../engine/index.js';
import { shiftGuard } from '../../fight/guard.js';
import { causedBy } from '../cause.js';
import { type AbilityEffectKind, EffectTermsInput, ofSomePoints } from './effect-kind.js';

@Input('A change of Guard, which goes with the fight. Outside one it does nothing.', ofSomePoints)
class GuardEffectInput extends EffectTermsInput {
  @Whole('How much it gives, or takes if below 0.') points!: number;
}

export const guard: AbilityEffectKind<GuardEffectInput> = {
  input: GuardEffectInput,
  description: 'Raises or lowers Guard.',
  step: 'GAINS',
  hinders: ({ points }) => points < 0,
  work(draft, { points }, target, cause) {
    shiftGuard(draft, target, points, cause.rule, causedBy(cause));
  },
};
