import type { z } from 'zod';
import {
  characterRef,
  commandInput,
  connection,
  identifier,
  listOf,
  ObjectionView,
  PageParameters,
  parseInput,
  queriesFor,
  shape,
  type Table,
  text,
} from '../../engine/index.js';
import { commands } from './commands.js';
import { type Prompt, PromptKind, promptsFor } from './prompts.js';
import type { D10LarpState } from './state.js';

const command = text("The command's name.");
const label = text('The move in a few words, for a button or a menu.');

const Option = shape('D10LarpOption', 'A move that the viewer may make, ready to send.', {
  command,
  input: commandInput('Its input, which is legal as it is.'),
  label,
  choices: listOf(
    text('A field.'),
    'The fields of the input that the sender will want to choose. None for a plain button.',
  ),
});

const Unavailable = shape('D10LarpUnavailable', 'A move that would be refused.', {
  command,
  label,
  ...ObjectionView.shape,
});

const PromptView = shape('D10LarpPrompt', 'One thing that the viewer is asked, with the moves that answer it.', {
  kind: PromptKind,
  character: characterRef('For whom the viewer answers. In a question, who attacked.'),
  opponent: characterRef('The other party. Null in a static challenge.').nullable(),
  challenge: identifier("The challenge's id. Null for a contest that has not begun.").nullable(),
  text: text('What is asked, in a sentence.'),
  options: listOf(Option, 'The legal moves. There may be none, as when only a GM can close the result.'),
  unavailable: listOf(Unavailable, 'The other moves, each with the reason.'),
});

function withOptions(table: Table<D10LarpState>, { moves, ...prompt }: Prompt): z.infer<typeof PromptView> {
  const [options, unavailable] = [new Array<z.infer<typeof Option>>(), new Array<z.infer<typeof Unavailable>>()];
  for (const { command, label, choices = [], input: given } of moves) {
    const input = parseInput<object>(commands[command].input, given, table.limits);
    const objection = table.objectionTo({ name: command, input });
    if (objection) unavailable.push({ command, label, ...objection });
    else options.push({ command, input, label, choices });
  }
  return { ...prompt, opponent: prompt.opponent ?? null, challenge: prompt.challenge ?? null, options, unavailable };
}

export const d10LarpPrompts = queriesFor<D10LarpState>()({
  name: 'd10LarpPrompts',
  description: "All that the viewer is asked to do now, with the moves that are legal. Every NPC counts as a GM's.",
  route: 'GET /d10-larp/prompts',
  input: PageParameters,
  output: connection('D10LarpPrompt', 'prompts', PromptView),
  run: (table, page) =>
    table.page(page, [...promptsFor(table.state, table.sight)], (prompt) => withOptions(table, prompt)),
});
