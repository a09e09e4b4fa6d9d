import { Flag, Input, no, Whole } from '../../../../engine/index.js';
import { type AbilityEffectKind, EffectTermsInput } from './effect-kind.js';

@Input('A hit, which lands as an attack does.')
class HitEffectInput extends EffectTermsInput {
  @Whole('How many points.', { min: 1 }) points!: number;
  @Flag('Whether all of them pass the Guard.', no) passesGuard!: boolean;
  @Flag('Whether it lands first, and gets past Cover up.', no) twoHanded!: boolean;
  @Flag('Whether its wounds heal in a day.', no) blunt!: boolean;
}

export const hit: AbilityEffectKind<HitEffectInput> = {
  input: HitEffectInput,
  description: 'Deals damage.',
  step: 'HITS',
  hinders: () => true,
  hit: ({ points, passesGuard, twoHanded, blunt }) => ({
    points,
    passing: passesGuard ? points : 0,
    twoHanded,
    severity: blunt ? 'BLUNT' : 'SERIOUS',
  }),
};
