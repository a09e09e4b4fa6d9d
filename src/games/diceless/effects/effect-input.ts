import { Id, Input } from '../../../engine/index.js';

@Input('Names a lasting effect.')
export class ForEffectInput {
  @Id('The lasting effect.') effect!: string;
}
