import {
  forbid,
  type GameQuery,
  Id,
  type Limits,
  listOf,
  MomentParameters,
  openQuery,
  overLimit,
  Parameters,
  parseInput,
  ServiceError,
  shape,
  text,
  Text,
} from '../../../engine/index.js';
import { CreateDicelessCharacterInput } from '../character/create-character.js';
import { Sheet } from '../character/sheet.js';
import { defineQuery } from '../define-query.js';
import { nameKnown } from '../homebrew/known.js';
import type { DicelessState } from '../state.js';
import { SheetFault } from './fault.js';
import { type ParsedSheet, parseSheet } from './parse-sheet.js';
import { printSheet } from './print-sheet.js';

const written = Sheet.omit({ owner: true });

@Parameters({ description: 'A text sheet.' })
class ParseSheetInput {
  @Text('One sheet, as a player typed it or a spreadsheet saved it.', { limit: 'bodyBytes' })
  text!: string;
}

@Parameters()
class PrintedSheetParameters extends MomentParameters {
  @Id('The character.')
  character!: string;
}

/** Holds the sheet to the input that it is meant for, so that what is answered can be sent. */
function checked(parsed: ParsedSheet, limits: Limits): ParsedSheet {
  try {
    parseInput(CreateDicelessCharacterInput, parsed.sheet, limits);
    return parsed;
  } catch (error) {
    if (!(error instanceof ServiceError)) throw error;
    const line = error.details.field?.split('.').map(parsed.lineOf).find(Boolean);
    throw new ServiceError(error.code, new SheetFault(line, error.message).message, {
      ...error.details,
      field: 'text',
      line,
    });
  }
}

function read(typed: string, limits: Limits): ParsedSheet {
  if (Buffer.byteLength(typed) > limits.get('sheetBytes'))
    throw overLimit('TOO_LARGE', limits, 'sheetBytes', 'The text is too large.');
  try {
    return checked(parseSheet(typed), limits);
  } catch (error) {
    if (!(error instanceof SheetFault)) throw error;
    throw new ServiceError('INVALID_INPUT', error.message, { field: 'text', line: error.line });
  }
}

export const sheetTextQueries: readonly GameQuery<DicelessState>[] = [
  openQuery({
    name: 'parseSheet',
    description:
      'Reads a diceless sheet as players type it, and says what it assumed. A refusal names the line. It stores nothing, and needs no token.',
    route: 'POST /v1/sheets/parse',
    textBody: { field: 'text', limit: 'sheetBytes' },
    input: ParseSheetInput,
    output: shape('ParsedSheet', 'What was understood of a text sheet.', {
      sheet: shape('WrittenSheet', 'A whole sheet, ready to send to `createDicelessCharacter`.', written.shape),
      stated: shape(
        'StatedSheet',
        'Only what the text states, with no defaults. With a `character`, it is ready to send to `editSheet`.',
        written.partial().shape,
      ),
      warnings: listOf(
        text('A sentence.'),
        'What was assumed or kept as a note, and what the rules make of the sheet.',
      ),
    }),
    run(input, limits) {
      const { sheet, stated, warnings } = read(input.text, limits);
      return { sheet, stated, warnings };
    },
  }),
  defineQuery({
    name: 'printedSheet',
    description: "A diceless character's sheet in the rulebook's form, for those who may see it.",
    route: 'GET /characters/{character}/sheet',
    input: PrintedSheetParameters,
    output: shape('PrintedSheet', 'A sheet as text.', { text: text('Parsing it gives the same sheet.') }),
    run(table, { character }) {
      const { state, sight } = table;
      const { id, name } = table.character(character);
      if (!sight.sees('SHEET', id)) forbid(`${name}'s sheet is not yours to see.`);
      const nameOf = (ability: string): string | null => nameKnown(state, 'abilities', ability, id, sight);
      return { text: printSheet(state.characters.get(id).sheet, nameOf) };
    },
  }),
];
