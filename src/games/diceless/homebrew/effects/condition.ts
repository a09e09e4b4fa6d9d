import { Id, Input } from '../../../../engine/index.js';
import { fightOf } from '../../fight/lookups.js';
import { afflict, afflictionOf, durationFields, leftOf, longerOf, ofOneDuration } from '../afflictions.js';
import { type AbilityEffectKind, EffectTermsInput } from './effect-kind.js';

@Input('A condition, which in a fight holds from the next turn.', ofOneDuration)
class ConditionEffectInput extends EffectTermsInput {
  @Id('The condition.') id!: string;
  @durationFields.turns turns?: number;
  @durationFields.minutes minutes?: number;
}

export const condition: AbilityEffectKind<ConditionEffectInput> = {
  input: ConditionEffectInput,
  description: 'Applies a condition.',
  step: 'EFFECTS',
  hinders: () => false,
  conditionIn: ({ id }) => id,
  work(draft, terms, target, { by }) {
    const { state } = draft;
    const fight = fightOf(state, target);
    const fromTurn = fight && fight.turn + 1;
    // A second dose never cuts the first short.
    const borne = afflictionOf(state, target, terms.id);
    const duration = borne ? longerOf(terms, leftOf(state, target, borne, fromTurn)) : terms;
    afflict(draft, target, { condition: terms.id, duration, fromTurn, by });
  },
};
