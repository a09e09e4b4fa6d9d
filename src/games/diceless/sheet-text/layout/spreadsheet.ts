import { CsvError, parse } from 'csv-parse/sync';
import { SheetFault } from '../fault.js';
import { REQUIRED } from '../form.js';
import { labelIn, labelOpening } from '../labels.js';
import { roughlyPlain } from '../markup/plain-text.js';

export interface SavedRow {
  readonly number: number;
  readonly cells: readonly string[];
  readonly separator: string;
}

const SEPARATORS = ['\t', ',', ';'];
const FEWEST_LABELS = 5;
const SAMPLED_LINES = 200;

/** The library takes long over each row that differs in length from the first. */
const MOST_ROWS = 2000;

/** How many of the required fields have a cell for their label, or a row that is padded with empty cells. */
function labelsSetOffBy(separator: string, lines: readonly string[]): number {
  const labels = lines.flatMap((line) => {
    const cells = line.slice(0, 2000).split(separator);
    // One tab before a lone cell only indents it.
    if (cells.length < 2 || /^\t[^\t]*$/.test(line)) return [];
    if (line.endsWith(separator.repeat(2)) && labelOpening(line)) return [labelOpening(line), ...cells.map(labelIn)];
    return cells.map((cell) => labelIn(roughlyPlain(cell)));
  });
  return REQUIRED.filter((field) => labels.some((label) => label?.field === field)).length;
}

/** What parts the cells, if a spreadsheet saved or copied the text. */
export function separatorOf(lines: readonly string[]): string | undefined {
  const sample = lines.filter((line) => /[\p{L}\p{N}]/u.test(line)).slice(0, SAMPLED_LINES);
  const counts = SEPARATORS.map((separator) => labelsSetOffBy(separator, sample));
  const most = Math.max(...counts);
  return most < FEWEST_LABELS ? undefined : SEPARATORS[counts.indexOf(most)];
}

export function savedRowsOf(lines: readonly string[], separator: string): SavedRow[] | undefined {
  const rows: SavedRow[] = [];
  let number = 1;
  const take = (cells: string[]): undefined => {
    if (rows.length >= MOST_ROWS)
      throw new SheetFault(number, `A table of one sheet may have ${MOST_ROWS} rows, and this has more.`);
    if (!/^\W?sep=/i.test(cells[0] ?? '')) rows.push({ number, cells, separator });
    number += cells.join('').split('\n').length;
  };
  const written = lines.slice(0, lines.findLastIndex((line) => /[^\s,;]/.test(line)) + 1);
  // A quote that follows a separator and a space opens a cell too.
  const text = written
    .join('\n')
    .replace(/^\ufeff/, '')
    .replaceAll(`${separator} "`, `${separator}"`);
  try {
    parse(text, {
      delimiter: separator,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      on_record: take,
    });
    return rows;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // Tabs are also typed, beside quotes that mean nothing special.
    if (separator === '\t') return undefined;
    throw new SheetFault(number, 'A quote opens a cell in this row, and never closes it.');
  }
}
