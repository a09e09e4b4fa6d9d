import { type Options, stringify } from 'csv-stringify/sync';
import { COLUMNS, type EventRow } from '../../engine/analytics/event-row.js';

const CSV: Options = {
  columns: COLUMNS.map(({ name }) => name),
  record_delimiter: 'windows',
  escape_formulas: true,
  // Left to itself it would not quote a lone CR or LF, which is not its delimiter.
  quoted_match: /[\r\n;\t]/,
  cast: { boolean: String },
};

export async function* asCsv(rows: AsyncIterable<EventRow[]>): AsyncGenerator<string> {
  // The byte order mark is how a spreadsheet knows that the text is UTF-8.
  yield `\uFEFF${stringify([], { ...CSV, header: true })}`;
  for await (const some of rows) yield stringify(some, CSV);
}

export async function* asNdjson(rows: AsyncIterable<EventRow[]>): AsyncGenerator<string> {
  for await (const some of rows) yield some.map((row) => `${JSON.stringify(row)}\n`).join('');
}
