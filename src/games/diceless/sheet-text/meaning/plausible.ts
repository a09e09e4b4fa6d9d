import { isNothing } from '../answers.js';
import { SheetFault } from '../fault.js';
import { type Field, FORM, type Statement, type Warn } from '../form.js';
import { goesOn, VOCABULARY_OF } from './lists.js';
import { readNumber } from './numbers.js';
import { readAge, readCombatRating, readKind, readPotential } from './ratings.js';
import { ticked } from './ticks.js';

const RATINGS: Partial<Record<Field, (statement: Statement, warn: Warn) => unknown>> = {
  combatRating: readCombatRating,
  magicalPotential: readPotential,
  age: readAge,
  kind: readKind,
};

const ignore = (): undefined => undefined;

/** Whether a value is of its field's kind. A list that begins with a name, even a misspelt one, is. */
export function isPlausible(field: Field, value: string): boolean {
  const vocabulary = VOCABULARY_OF[field];
  if (value === '') return true;
  if (vocabulary) return isNothing(value) || goesOn(vocabulary, '', value);
  const reader = FORM[field].holds === 'NUMBER' ? readNumber : RATINGS[field];
  try {
    reader?.(ticked({ field, line: 0, parts: [{ line: 0, text: value }] }, ignore), ignore);
    return true;
  } catch (error) {
    if (error instanceof SheetFault) return false;
    throw error;
  }
}
