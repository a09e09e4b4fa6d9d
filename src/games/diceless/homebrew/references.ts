import { firstRepeated, type Trim, type Trimming } from '../../../engine/index.js';
import { refuse } from '../command.js';
import type { DicelessState } from '../state.js';
import type { Shelf } from './definitions.js';

/* One definition can name another, and a sheet can name abilities. What is named must be defined first. */

const NOUNS: Record<Shelf, string> = { abilities: 'ability', conditions: 'condition', items: 'item' };

export function requireDefined({ homebrew }: DicelessState, shelf: Shelf, id: string, field: string): void {
  if (!homebrew[shelf].has(id))
    refuse('homebrew.definitions', `${field} names the ${NOUNS[shelf]} "${id}", which is not defined.`, field);
}

export function requireAbilities(state: DicelessState, abilities: readonly string[] = [], within = ''): void {
  const field = `${within}abilities`;
  const repeated = firstRepeated(abilities);
  if (repeated !== undefined) refuse('homebrew.abilities', `${field} names "${repeated}" twice.`, field);
  for (const [place, id] of abilities.entries()) requireDefined(state, 'abilities', id, `${field}.${place}`);
}

/** A sheet without the abilities that a retcon has left undefined. */
export function trimAbilities<Sheet extends { readonly abilities?: readonly string[] }>(
  sheet: Sheet,
  { state }: Pick<Trimming<DicelessState, never>, 'state'>,
): Trim<Sheet> | undefined {
  const { abilities = [] } = sheet;
  const gone = abilities.filter((id) => !state.homebrew.abilities.has(id));
  if (gone.length === 0) return undefined;
  return {
    input: { ...sheet, abilities: abilities.filter((id) => !gone.includes(id)) },
    leftOut: gone.map((id) => `the ability "${id}"`),
  };
}
