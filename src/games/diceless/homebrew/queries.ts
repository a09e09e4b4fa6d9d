import {
  connection,
  type GameQuery,
  identifier,
  type InputClass,
  PageParameters,
  shape,
  shapeOfInput,
  text,
} from '../../../engine/index.js';
import { defineQuery } from '../define-query.js';
import type { DicelessState } from '../state.js';
import { AbilityDefinitionInput, ConditionDefinitionInput, ItemDefinitionInput } from './definition-inputs.js';
import type { Defined, Described, Shelf } from './definitions.js';
import { knowledgeOf } from './known.js';

function listing<Definition extends Described>(
  shelf: Shelf,
  title: string,
  input: InputClass<Definition>,
  definedIn: (state: DicelessState) => Iterable<Defined<Definition>>,
): GameQuery<DicelessState> {
  const view = shape(title, `One of the table's own ${shelf}.`, {
    id: identifier('Its id.'),
    name: text('What it is called.'),
    description: text('What it looks like or does, in words.'),
    definition: shapeOfInput(input).describe('All of it, as it was defined. For GMs only.').nullable(),
  });
  return defineQuery({
    name: shelf,
    description: `The table's own ${shelf} that the viewer knows of, oldest first. A player knows of those that their characters have, and those that were used openly.`,
    route: `GET /${shelf}`,
    input: PageParameters,
    output: connection<object>(title, shelf, view),
    run(table, page) {
      const { state, sight } = table;
      const isKnown = knowledgeOf(state, shelf, sight);
      const known = [...definedIn(state)].filter(({ id }) => isKnown(id));
      return table.page(page, known, ({ id, ...definition }) => {
        const { name, description } = definition;
        return { id, name, description, definition: sight.isGm ? definition : null };
      });
    },
  });
}

export const homebrewQueries: readonly GameQuery<DicelessState>[] = [
  listing('abilities', 'Ability', AbilityDefinitionInput, ({ homebrew }) => homebrew.abilities),
  listing('conditions', 'Condition', ConditionDefinitionInput, ({ homebrew }) => homebrew.conditions),
  listing('items', 'Item', ItemDefinitionInput, ({ homebrew }) => homebrew.items),
];
