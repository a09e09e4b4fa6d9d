import { axisX, cell, text } from '@observablehq/plot';
import { drawn, ROW_HEIGHT, rowsOf, type Row } from './plot.js';

interface Heat {
  /** With a value for each column. */
  readonly rows: readonly (Row & { readonly values: readonly number[] })[];
  readonly columns: readonly string[];
  readonly unit: string;
  /** The value that is shaded darkest. */
  readonly reach: number;
}

const [NARROWEST, WIDEST] = [26, 72];

/** A shaded table, without its empty rows. Where not all the columns fit, it has the last of them and says so. */
export function heat({ rows: all, columns, unit, reach }: Heat, width: number): Element {
  const shown = columns.slice(-Math.floor((width - rowsOf(all, width).marginLeft) / NARROWEST));
  const telling = all.filter(
    ({ values, isPlayed }, index) =>
      Boolean(isPlayed ?? all[index + 1]?.isPlayed) || values.slice(-shown.length).some((value) => value > 0),
  );
  const rows = telling.length > 0 ? telling : all;
  const { options, marginLeft, axis } = rowsOf(rows, width);
  const data = rows.flatMap(({ values }, y) =>
    values.slice(-shown.length).map((value, index) => ({ x: shown[index], y, value })),
  );
  const some = data.filter(({ value }) => value > 0);
  const label = shown.length < columns.length ? `${unit} (the last ${shown.length})` : unit;
  return drawn({
    ...options,
    ...{ marginTop: 4, marginBottom: 38, height: rows.length * ROW_HEIGHT + 42 },
    marginRight: Math.max(0, width - marginLeft - shown.length * WIDEST),
    x: { type: 'band', domain: shown, padding: 0.08 },
    // Even the darkest leaves its number readable.
    opacity: { domain: [0, reach], range: [0.1, 0.5] },
    marks: [
      axis,
      axisX({ label, tickSize: 0 }),
      cell(data, { x: 'x', y: 'y', stroke: 'var(--line)', rx: 3 }),
      cell(some, { x: 'x', y: 'y', fill: 'var(--first)', fillOpacity: 'value', rx: 3 }),
      text(some, { x: 'x', y: 'y', text: 'value', fontWeight: 600 }),
    ],
  });
}
