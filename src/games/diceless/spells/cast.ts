import type { Fight } from '../fight/fight.js';
import type { Casting } from './casting.js';

/** A spell that someone means to cast, in a fight or outside one. */
export interface CastAttempt {
  readonly caster: string;
  readonly spell: Casting;
  readonly fight?: Fight;
}

export interface Cast extends CastAttempt {
  /** Names the lasting effect or the open question that it leaves. */
  readonly id: string;
}
