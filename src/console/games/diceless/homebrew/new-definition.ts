import type { Command } from '../../../api/commands.js';
import type { Values } from '../../../forms/layouts.js';

export const DEFINING = { power: 'defineAbility', condition: 'defineCondition', item: 'defineItem' };
export type Noun = keyof typeof DEFINING;

const LONGEST_STEM = 30;

export interface NewDefinition extends Command {
  readonly idFor: (values: Values) => string;
}

/**
 * The form that waits for a definition has to know its id, so that is chosen here. It follows the name, for wherever
 * only an id can be told, and ends at random, since an id that is taken would define that thing anew.
 */
export function newDefinition(noun: Noun): NewDefinition {
  const ending = crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36);
  function idFor({ name }: Values): string {
    const plain = typeof name === 'string' ? name.toLowerCase().normalize('NFKD').replace(/\p{M}/gu, '') : '';
    const words = plain.slice(0, LONGEST_STEM).match(/[a-z\d]+/g) ?? [noun];
    return [...words, ending].join('-');
  }
  return { name: DEFINING[noun], values: { id: idFor({}) }, idFor };
}
