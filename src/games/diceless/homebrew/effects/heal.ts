import { Input, Whole } from '../../../../engine/index.js';
import { curableWounds, heal } from '../../character/wounds.js';
import { causedBy } from '../cause.js';
import { type AbilityEffectKind, EffectTermsInput } from './effect-kind.js';

@Input('Healing, which closes serious wounds before blunt ones, the newest first.')
class HealEffectInput extends EffectTermsInput {
  @Whole('How many HP.', { min: 1 }) points!: number;
}

export const mend: AbilityEffectKind<HealEffectInput> = {
  input: HealEffectInput,
  description: 'Gives HP back.',
  step: 'GAINS',
  hinders: () => false,
  work(draft, { points }, target, cause) {
    const wounds = curableWounds(draft.state.characters.get(target));
    heal(draft, target, wounds, { rule: cause.rule, remedy: cause.source, ...causedBy(cause) }, points);
  },
};
