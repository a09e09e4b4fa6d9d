import type { Objection } from '../commands/refusal.js';
import { firstRepeated } from '../lists.js';

/* Skills and the like are named in a table's own words, so "Lore" and "lore " are one name. */

const keyOf = (name: string): string => name.trim().normalize().toLowerCase();

export const isSameName = (a: string, b: string): boolean => keyOf(a) === keyOf(b);

export function findNamed<Item extends { readonly name: string }>(
  items: readonly Item[],
  name: string | undefined,
): Item | undefined {
  return name === undefined ? undefined : items.find((item) => isSameName(item.name, name));
}

export function objectionToRepeats(what: string, names: readonly string[]): Objection | undefined {
  const repeated = firstRepeated(names.map(keyOf));
  return repeated === undefined
    ? undefined
    : { rule: 'dice.sheets', message: `The ${what} "${repeated}" is listed twice.` };
}
