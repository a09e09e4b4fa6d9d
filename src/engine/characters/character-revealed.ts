import { type EventKind, eventsFor, type Stamp } from '../event-book.js';
import { characterRef } from '../shapes.js';
import { deed } from '../storytelling/deed.js';

export interface CharacterRevealed<Rule extends string = 'table.hidden-npcs'> {
  readonly type: 'CharacterRevealed';
  readonly rule: Rule;
  readonly character: string;
}

/** The same event in every game, given how that game's state takes it in. */
export const characterRevealed = <State, Rule extends string = 'table.hidden-npcs'>(
  unhide: (state: State, character: string, entry: Stamp) => State,
): EventKind<State, CharacterRevealed<Rule>> =>
  eventsFor<State, Rule>()('CharacterRevealed', {
    description: 'A hidden NPC became known to the table.',
    audience: 'TABLE',
    fields: { character: characterRef('The NPC.') },
    evolve: (state, { character }, entry) => unhide(state, character, entry),
    narrate: ({ character }) => deed(character, 'appear'),
  });
