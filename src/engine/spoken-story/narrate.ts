import type { z } from 'zod';
import type { BasicCharacter, SheetHead } from '../characters/character.js';
import type { CommandRules } from '../commands/command.js';
import { requireControl, requireGm } from '../commands/rights.js';
import type { GameEvent } from '../event-book.js';
import { Choice, Flag, Id, no, optional, Text } from '../input/fields.js';
import { Input } from '../input/input-class.js';
import { present } from '../lists.js';
import type { Register } from '../register.js';
import { choice } from '../shapes.js';
import { isKeptFrom, type SpokenEvent } from './events.js';

const Kind = choice('NarrateKind', "The title of a new scene, a character's own words, or anything else.", [
  'SCENE',
  'SPEECH',
  'NOTE',
]);

@Input<NarrateInput>(
  "Records a scene, a character's speech or a note, in any game. It changes nothing, and can be given at any time.",
  {
    check({ kind, character, text }, limits) {
      if (kind === 'SPEECH' && character === undefined)
        return { field: 'character', message: 'Speech needs the `character` who speaks.' };
      if (kind === 'SCENE' && character !== undefined)
        return { field: 'character', message: 'A scene takes no `character`.' };
      if (kind === 'SCENE' && text.length > limits.get('reasonLength'))
        return { field: 'text', message: `A scene's title is too long. ${limits.describe('reasonLength')}` };
      return undefined;
    },
  },
)
export class NarrateInput {
  @Choice(Kind, 'What it is. Only a GM sets a scene.') kind!: z.infer<typeof Kind>;
  @Text("The scene's title, the words that are spoken, or the note.", { limit: 'notesLength' }) text!: string;
  @Id('Who speaks, or whom a note is about. A player must name one of their own.', optional) character?: string;
  @Flag("Whether it is the GMs' alone. For GMs only.", no) secret!: boolean;
}

function eventOf({ kind, text, character, secret }: NarrateInput): SpokenEvent<'table.narration'> {
  const rule = 'table.narration';
  if (kind === 'SCENE') return { type: 'SceneSet', rule, text, secret };
  if (character === undefined) return { type: 'NoteMade', rule, text, secret };
  return { type: kind === 'SPEECH' ? 'CharacterSpoke' : 'NoteMade', rule, character, text, secret };
}

interface Cast {
  readonly characters: Pick<Register<BasicCharacter<SheetHead>>, 'get'>;
}

/** The one command that every game has under the same name. */
export const narrate = <State extends Cast>(): CommandRules<State, GameEvent, NarrateInput> => ({
  input: NarrateInput,
  isOnlyWords: true,
  characters: ({ character }) => present(character),
  authorize(state, { kind, character, secret }, actor) {
    if (secret) requireGm(actor, 'keep something from the table');
    if (character !== undefined) requireControl(actor, state.characters.get(character).sheet);
    else requireGm(actor, kind === 'SCENE' ? 'set a scene' : 'make a note that names no character');
  },
  refusesOpenly: true,
  isReadable: (input, sight) => !isKeptFrom(input, sight),
  decide(draft, input) {
    draft.emit(eventOf(input));
  },
});
