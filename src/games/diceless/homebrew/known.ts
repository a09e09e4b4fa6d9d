import { Sight } from '../../../engine/index.js';
import type { Character } from '../character/character.js';
import type { DicelessState } from '../state.js';
import { abilitiesOf } from './ability-sources.js';
import { conditionsOn } from './conditions-in-force.js';
import { keyOf, type Shelf } from './definitions.js';

/* A definition's name and description are known to a bearer's player, and to others from its first open use. */

const wasShown = ({ homebrew }: DicelessState, shelf: Shelf, id: string, sight: Sight): boolean =>
  homebrew.shownBy.get(keyOf(shelf, id))?.some((character) => sight.knowsOf(character)) ?? false;

/** The name of something that a character has. Open sheets tell that they have it, and not what it is. */
export const nameKnown = (
  state: DicelessState,
  shelf: Shelf,
  id: string,
  bearer: string,
  sight: Sight,
): string | null =>
  sight.sees('OWNER', bearer) || wasShown(state, shelf, id, sight) ? state.homebrew[shelf].get(id).name : null;

const BORNE: Record<Shelf, (state: DicelessState, bearer: Character) => string[]> = {
  abilities: (state, bearer) => abilitiesOf(state, bearer).map(({ ability }) => ability.id),
  conditions: (state, bearer) => conditionsOn(state, bearer).map(({ condition }) => condition.id),
  items: (_state, { items }) => items.map(({ item }) => item),
};

/** Tells whether a viewer knows of each definition on a shelf. */
export function knowledgeOf(state: DicelessState, shelf: Shelf, sight: Sight): (id: string) => boolean {
  if (sight.isGm) return () => true;
  const own = [...state.characters].filter(({ id }) => sight.sees('OWNER', id));
  const borne = new Set(own.flatMap((character) => BORNE[shelf](state, character)));
  return (id) => borne.has(id) || wasShown(state, shelf, id, sight);
}
