import { FORM } from './form.js';
import { fieldCalled } from './labels.js';
import type { Line } from './lines.js';

const cellsOf = (line: Line | undefined): string[] => line?.text.split(/[\s|,;/]+/).filter(Boolean) ?? [];

const isNumber = (cell: string): boolean => /^\d{1,7}$/.test(cell);

function isLabel(cell: string): boolean {
  const field = fieldCalled(cell);
  return field !== undefined && ['NUMBER', 'RATING'].includes(FORM[field].holds);
}

function paired(labels: readonly string[], values: readonly string[]): string | undefined {
  if (labels.length < 2 || labels.length !== values.length || !labels.every(isLabel) || !values.every(isNumber))
    return undefined;
  return labels.map((label, index) => `${label}: ${values[index] ?? ''}`).join(' | ');
}

/** Writes "9 STR, 14 DEX", and a row of numbers under a row of labels, as labels with their values. */
export function untabled(lines: readonly Line[]): Line[] {
  const rows: Line[] = [];
  for (const line of lines) {
    const cells = cellsOf(line);
    const everyOther = (parity: number): string[] => cells.filter((_, index) => index % 2 === parity);
    const underHeader = cells.length > 1 && cells.every(isNumber) ? paired(cellsOf(rows.at(-1)), cells) : undefined;
    if (underHeader !== undefined) rows.pop();
    rows.push({ ...line, text: underHeader ?? paired(everyOther(1), everyOther(0)) ?? line.text });
  }
  return rows;
}
