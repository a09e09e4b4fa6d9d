import { counted } from '../../../../engine/index.js';
import { SheetFault } from '../fault.js';
import { FORM, isCounted, REQUIRED } from '../form.js';
import { isHeading, isQualifier, labelOpening } from '../labels.js';
import { type Cell, type Entry, fieldOf, isAnyLabel, isFilled } from './cells.js';
import type { Row } from './rows.js';

/* Tables whose labels run across the page, with the values under them or beside them. */

export interface Table {
  readonly entries: readonly Entry[];
  /** The index of the first row below it. */
  readonly end: number;
}

const FEWEST_SURE_LABELS = 3;

/** Words, each with the parentheses or the symbols that follow it. */
const wordsOf = (text: string): string[] => text.match(/[-+−]?[\p{L}\p{N}][^\s|,;/(]*(?: ?\([^()]{0,20}\))?/gu) ?? [];

const isNumber = (cell: string): boolean => /^[-+−]?\d/.test(cell);

function isCountedLabel(cell: string): boolean {
  const field = fieldOf(cell);
  return field !== undefined && isCounted(field);
}

function isHeader(cells: readonly string[]): boolean {
  const filled = cells.filter(isFilled);
  if (filled.length < 2 || filled.some(isNumber)) return false;
  const areLabels = filled.map(isAnyLabel);
  return areLabels.some((is, index) => is && areLabels[index + 1]) && filled.some(fieldOf);
}

function headerOn({ cells, text }: Row): readonly string[] | undefined {
  if (isHeader(cells)) return cells;
  const words = wordsOf(text.replace(/^[^:]{1,30}:/, (lead) => (isHeading(lead) ? '' : lead)));
  return words.length > 1 && words.every(isCountedLabel) ? words : undefined;
}

function beginsWithLabel({ cells, text }: Row): boolean {
  const label = labelOpening(text.trim());
  return fieldOf(cells.find(isFilled) ?? '') !== undefined || (label?.mark.includes(':') ?? false);
}

/** The cells of a row, one for each of a header's. Where cells are not ruled off, only their number shows which is whose. */
function under(header: readonly string[], row: Row): { cells: readonly string[]; heading?: string } | undefined {
  const first = row.cells.find(isFilled) ?? '';
  const heading =
    isQualifier(first) && header.every((label) => isCountedLabel(label) || !isAnyLabel(label)) ? first : undefined;
  const isOutside = (cell: string, column: number): boolean => isFilled(cell) && column >= header.length;
  const isAstray = (cell: string, column: number): boolean => isFilled(cell) && column > 0 && !header[column];
  const isInPlace = row.isRuled || row.cells.length === header.length;
  if (isInPlace && !row.cells.some(isAstray)) return { cells: row.cells, heading };
  const labels = header.filter(isFilled);
  const values = [
    row.cells.filter(isFilled),
    ...(row.isRuled || !labels.every(isCountedLabel) ? [] : [wordsOf(row.text)]),
  ]
    .map((cells) => (heading === undefined || !isAnyLabel(labels[0] ?? '') ? cells : cells.slice(1)))
    .find((cells) => cells.length === labels.length);
  if (!values) return isInPlace && !row.cells.some(isOutside) ? { cells: row.cells, heading } : undefined;
  let next = 0;
  return { cells: header.map((label) => (isFilled(label) ? (values[next++] ?? '') : '')), heading };
}

/** Whether a further row adds to the values above it: a row of modifiers does, and so does one with a second skill. */
function addsTo(header: readonly string[], cells: readonly string[], row: Row): boolean {
  const filled = cells.flatMap((text, column) =>
    isFilled(text) ? { text, field: fieldOf(header[column] ?? '') } : [],
  );
  const numbers = filled.filter(({ text, field }) => field && isCounted(field) && /\d/.test(text));
  if (numbers.length > 1 && filled.some(({ field }) => field === 'name'))
    throw new SheetFault(row.number, 'A second sheet begins here. Paste one sheet at a time.');
  const isWords = ({ field }: (typeof filled)[number]): boolean =>
    field !== undefined &&
    field !== 'name' &&
    (FORM[field].holds === 'LIST' || (!isCounted(field) && !isFilled(cells[0] ?? '')));
  return numbers.length > 1 || (row.cells.length > 1 && filled.every(isWords) && !isHeading(row.text));
}

function refuseMisfit(header: readonly string[], row: Row): void {
  const labels = header.filter(isFilled);
  if (REQUIRED.filter((field) => labels.some((label) => fieldOf(label) === field)).length < FEWEST_SURE_LABELS) return;
  const values = row.cells.length > 1 ? row.cells.filter(isFilled) : wordsOf(row.text);
  throw new SheetFault(
    row.number,
    `This row has ${counted(values.length, 'value')} under ${labels.length} labels. Give each label one cell.`,
  );
}

/** A row of labels, over a row of values. */
function underHeader(
  rows: readonly Row[],
  start: number,
  { number }: Row,
  header: readonly string[],
): Table | undefined {
  const entries: Entry[] = header.map((text) => ({ label: { number, text }, values: [] }));
  let end = start;
  for (let index = start + 1, row = rows[index]; row; row = rows[++index]) {
    if (!/[\p{L}\p{N}]/u.test(row.text)) continue;
    const isFirst = end === start;
    if (headerOn(row) || beginsWithLabel(row)) break;
    const { cells, heading } = under(header, row) ?? {};
    if (!cells && isFirst && /\d/.test(row.text)) refuseMisfit(header, row);
    if (!cells || (!isFirst && !addsTo(header, cells, row))) break;
    cells.forEach((text, column) => {
      if (isFilled(text) && text !== heading) entries[column]?.values.push({ number: row.number, text, heading });
    });
    end = index + 1;
  }
  const written = entries.filter(({ label, values }) => values.length > 0 || fieldOf(label.text));
  return end === start ? undefined : { entries: written, end };
}

function paired(labels: readonly string[], values: readonly Cell[]): Entry[] | undefined {
  if (labels.length !== values.length || !labels.every(isCountedLabel) || !values.every(({ text }) => isNumber(text)))
    return undefined;
  return values.map((value, index) => ({ label: { ...value, text: labels[index] ?? '' }, values: [value] }));
}

/** "9 STR, 14 DEX", and "STR/DEX: 9/14", each with or without a lead-in. */
function onOneLine({ number, text }: Row): Entry[] | undefined {
  const colon = text.lastIndexOf(':');
  const [before, words] = [text.slice(0, Math.max(0, colon)), wordsOf(text.slice(colon + 1))];
  const everyOther = (parity: number): string[] => words.filter((_, index) => index % 2 === parity);
  const asCells = (texts: readonly string[]): Cell[] => texts.map((word) => ({ number, text: word }));
  const isTelling = words.length > 2 || REQUIRED.some((field) => field === fieldOf(words[1] ?? ''));
  if ((colon < 0 || isHeading(before)) && !/^\W{0,4}\d\d?[.)]\s/.test(text))
    return isTelling ? paired(everyOther(1), asCells(everyOther(0))) : undefined;
  const labels = wordsOf(before.replace(/[()]/g, ' ')).filter((word) => !isHeading(word));
  return new Set(labels.map(fieldOf)).size > 1 ? paired(labels, asCells(words)) : undefined;
}

const LONGEST_STACK = 40;

/** A table that was pasted with each cell on a line of its own: the labels, and then as many numbers. */
function stacked(rows: readonly Row[], start: number): Table | undefined {
  const below = rows
    .slice(start, start + LONGEST_STACK)
    .map(({ number, text }, index) => ({ number, text: text.trim(), end: start + index + 1 }))
    .filter(({ text }) => isFilled(text));
  const count = below.findIndex(({ text }) => isNumber(text));
  const [labels, values] = [below.slice(0, count).map(({ text }) => text), below.slice(count, 2 * count)];
  const entries = count < FEWEST_SURE_LABELS ? undefined : paired(labels, values);
  return entries && { entries, end: Math.max(...values.map(({ end }) => end)) };
}

export function tableAcross(rows: readonly Row[], start: number): Table | undefined {
  const row = rows[start];
  if (!row || row.text === '' || row.literal !== undefined) return undefined;
  const entries = onOneLine(row);
  if (entries) return { entries, end: start + 1 };
  const header = headerOn(row);
  if (header) return underHeader(rows, start, row, header);
  return isCountedLabel(row.text) ? stacked(rows, start) : undefined;
}
