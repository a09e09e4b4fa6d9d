import { type EventKind, eventsFor, type GameEvent } from '../event-book.js';
import type { Sight } from '../secrets/sight.js';
import { characterRef, flag, text } from '../shapes.js';
import { quoted } from '../wording.js';
import type { WithScenes } from './scenes.js';

export type SpokenEvent<Rule extends string> = Readonly<
  { rule: Rule; text: string; secret: boolean } & (
    { type: 'SceneSet' } | { type: 'CharacterSpoke'; character: string } | { type: 'NoteMade'; character?: string }
  )
>;

interface Words {
  readonly secret: boolean;
  readonly character?: string;
}

/** What an NPC said while it was hidden was never heard, so revealing the NPC doesn't bring it out. */
export const isKeptFrom = ({ secret, character }: Words, sight: Sight): boolean =>
  secret || (character !== undefined && !sight.knewOf(character));

const common = { audience: 'TABLE', isKeptFrom } as const;
const secret = flag("Whether it is the GMs' alone.");

const marked = ({ secret }: Words, told: string): string => (secret ? `(GMs only) ${told}` : told);

/** Many type the quotation marks too. */
const unquoted = (speech: string): string => /^["“]([^"“”]+)["”]$/.exec(speech.trim())?.[1] ?? speech.trim();

export const setsAScene = ({ type }: GameEvent): boolean => type === 'SceneSet';

/** The same events in every game. */
export function spokenEvents<State extends WithScenes, Rule extends string>(): EventKind<State, SpokenEvent<Rule>>[] {
  const defineEvent = eventsFor<State, Rule>();

  const sceneSet = defineEvent('SceneSet', {
    ...common,
    description: 'A scene began. It lasts until the next.',
    fields: { text: text('Its title.'), secret },
    evolve: (state, { text: title, secret }, { id }) => ({ ...state, scenes: state.scenes.put({ id, title, secret }) }),
    setAs: 'HEADING',
    narrate: (event) => marked(event, event.text),
  });

  const characterSpoke = defineEvent('CharacterSpoke', {
    ...common,
    description: 'A character said something.',
    fields: { character: characterRef('Who spoke.'), text: text('Their words.'), secret },
    setAs: 'SPEECH',
    narrate(event, name) {
      const words = unquoted(event.text);
      return marked(event, `${name(event.character)} ${words.endsWith('?') ? 'asks' : 'says'}, ${quoted(words)}`);
    },
  });

  const noteMade = defineEvent('NoteMade', {
    ...common,
    description: 'Something was told that no rule decides.',
    fields: { character: characterRef('Whom it is about.').optional(), text: text('The note.'), secret },
    narrate: (event, name) =>
      marked(event, event.character === undefined ? event.text : `${name(event.character)}: ${event.text}`),
  });

  return [sceneSet, characterSpoke, noteMade];
}
