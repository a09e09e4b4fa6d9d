import { eventsFor, type EventKind } from './event-book.js';
import { characterRef } from './shapes.js';

export interface CharacterRevealed {
  readonly type: 'CharacterRevealed';
  readonly rule: 'table.hidden-npcs';
  readonly character: string;
}

/** The same event in every game, given how that game's state takes it in. */
export const characterRevealed = <State>(
  unhide: (state: State, character: string) => State,
): EventKind<State, CharacterRevealed> =>
  eventsFor<State, CharacterRevealed['rule']>()('CharacterRevealed', {
    description: 'A hidden NPC became known to the table.',
    audience: 'TABLE',
    fields: { character: characterRef('The NPC.') },
    evolve: (state, { character }) => unhide(state, character),
    narrate: ({ character }, name) => `${name(character)} appears.`,
  });
