import { tableAcross } from './across.js';
import { type Entry, isFilled, linesFor } from './cells.js';
import { TablesDown } from './down.js';
import type { Row, Written } from './rows.js';

function written(piece: Entry | Written): Written[] {
  if (!('label' in piece)) return [piece];
  // A column with no name only numbers the rows.
  return isFilled(piece.label.text) ? linesFor(piece) : piece.values.filter(({ text }) => !/^\d+$/.test(text));
}

/** Writes each table out as labels with their values. */
export function untabled(rows: readonly Row[]): Written[] {
  const down = new TablesDown();
  let next = 0;
  const pieces = rows.flatMap((row, index): readonly (Entry | Written)[] => {
    if (index < next) return [];
    const table = tableAcross(rows, index);
    next = table?.end ?? next;
    return table?.entries ?? down.read(row);
  });
  return pieces.flatMap(written);
}
