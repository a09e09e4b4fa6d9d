import { Id, Input, sameKind } from '../../../engine/index.js';
import type { DicelessState } from '../state.js';
import { EffectKind } from './effect.js';

@Input('Names a lasting effect.')
export class ForEffectInput {
  @Id('The lasting effect.') effect!: string;
}

export const sameEffect = sameKind(
  EffectKind.options,
  (state: DicelessState, { effect }: ForEffectInput) => state.effects.get(effect)?.kind,
  'That was for a lasting effect of another kind.',
);
