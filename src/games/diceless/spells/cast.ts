import type { Fight } from '../fight/fight.js';
import type { Casting } from './casting.js';

/** A spell that someone means to cast, in a fight or outside one. */
export interface Attempt {
  readonly caster: string;
  readonly spell: Casting;
  readonly fight?: Fight;
}

export interface Cast extends Attempt {
  /** Names the lasting effect or the open question that it leaves. */
  readonly id: string;
}
