import { isNo, isYes } from '../answers.js';
import { type Field, FORM, GEAR, isCounted } from '../form.js';
import { isForeignLabel, isQualifier, labelIn } from '../labels.js';
import { BREAK } from '../markup/plain-text.js';
import type { Written } from './rows.js';

export interface Cell {
  readonly number: number;
  readonly text: string;
  /** What its column or its row is called, such as "Max" or "Notes". */
  readonly heading?: string;
}

/** A label of a table, and the cells that belong to it. */
export interface Entry {
  readonly label: Cell;
  readonly values: Cell[];
}

export const isFilled = (cell: string): boolean => cell !== '';
export const fieldOf = (cell: string): Field | undefined => labelIn(cell)?.field;
export const isAnyLabel = (cell: string): boolean => fieldOf(cell) !== undefined || isForeignLabel(cell);

export const REMARKS = /^(?:notes?|comments?|remarks?|descriptions?|details?|effects?)$/i;

/** A cell that says only yes or no, as a box. */
export function asBox(cell: string): string | undefined {
  if (isYes(cell)) return '[x]';
  if (isNo(cell)) return '[ ]';
  return /^(?:\[.?\]|\p{So}\ufe0f?)$/u.test(cell) ? cell : undefined;
}

function wordsFor(field: Field | undefined, { text, heading = '' }: Cell, isFirst: boolean): string {
  const holds = field && FORM[field].holds;
  if (holds === 'NUMBER' && isQualifier(heading)) return `${isFirst ? '' : ', '}${heading} ${text}`;
  if (isFirst) return text;
  if (holds === 'LIST' && asBox(text)) return ` ${asBox(text) ?? ''}`;
  const isRemark = REMARKS.test(heading) || field === 'name' || (field !== undefined && isCounted(field));
  return isRemark ? ` (${text})` : `, ${text}`;
}

/** An entry as it would be typed: its label and its value, with a line for each further row. */
export function linesFor({ label, values }: Entry): Written[] {
  const field = fieldOf(label.text);
  const isOneLine = field !== undefined && isCounted(field);
  const rows: { number: number; text: string }[] = [];
  for (const cell of values) {
    const last = rows.at(-1);
    if (last && (isOneLine || last.number === cell.number)) last.text += wordsFor(field, cell, false);
    else rows.push({ number: cell.number, text: wordsFor(field, cell, true) });
  }
  const lines = rows.flatMap(({ number, text }) =>
    text.split(BREAK).map((line) => ({ number, text: line.trim().replace(/\s+/g, ' ') })),
  );
  const named = `${label.text.replaceAll(BREAK, ' ').replace(/\s?[:=]$/, '')}:`;
  const isList = field !== undefined && (FORM[field].holds === 'LIST' || GEAR.includes(field));
  if (isList && lines.length > 1) {
    const items = lines.map(({ number, text }) => ({ number, text: `  • ${text.replace(/^[-*•] /, '')}` }));
    return [{ number: label.number, text: named }, ...items];
  }
  const [first = { ...label, text: '' }, ...rest] = lines;
  return [
    { number: first.number, text: `${named} ${first.text}` },
    ...rest.map(({ number, text }) => ({ number, text: `  ${text}` })),
    // So that a blank cell does not take the next row for its value.
    ...(lines.length === 0 && !isList && field && FORM[field].holds === 'TEXT' ? [{ ...first, text: '' }] : []),
  ];
}
