import { FORM, isCounted } from '../form.js';
import { isHeading, isQualifier, labelOpening } from '../labels.js';
import { isListed } from '../vocabulary.js';
import { asBox, type Entry, fieldOf, isAnyLabel, isFilled, REMARKS } from './cells.js';
import type { Row, Written } from './rows.js';

const COLUMN =
  /^(?:#|field|key|label|item|property|trait|category|section|values?|rating|amount|entry|taken|known|chosen|selected|picked|learn(?:ed|t)|owned|has|have|y(?:es)?\/no?)\??$/i;

const isColumnName = (cell: string): boolean =>
  COLUMN.test(cell) || REMARKS.test(cell) || isQualifier(cell) || isHeading(cell);

/** "Stat | Score | Modifier", or "Spell | Effect". Not "Name | Max". */
function namesColumns(cells: readonly string[]): boolean {
  const [first = '', ...others] = cells.filter(isFilled);
  const field = fieldOf(first);
  if (others.length === 0 || !others.every((cell) => isColumnName(cell) || asBox(cell) === cell)) return false;
  if (!field) return isColumnName(first);
  return FORM[field].holds === 'LIST' ? others.some(isColumnName) : /^(?:value|score)$/i.test(others[0] ?? '');
}

const givesField = (cell: string): boolean => {
  const label = labelOpening(cell);
  return (
    label !== undefined && (label.mark.includes(':') || (isCounted(label.field) && /^\d/.test(cell.slice(label.end))))
  );
};

/** In "STR⇥9, DEX⇥14" the tabs stand for colons, and part no cells. */
function runsIntoNext(cell: string, column: number, cells: readonly string[]): boolean {
  const field = fieldOf(/\d\P{L}{0,12}(\p{L}{2,12})\P{L}{0,4}$/u.exec(cell.slice(-40))?.[1] ?? '');
  return field !== undefined && isCounted(field) && /^[-+]?\d/.test(cells[column + 1] ?? '');
}

/** Whether a cell is the label of a new entry. "Guard" may also be a concept, and "Shield" a piece of gear. */
function beginsEntry(cells: readonly string[], column: number, current: Entry | undefined): boolean {
  const [cell = '', next = ''] = cells.slice(column, column + 2);
  if (!current) return isAnyLabel(cell);
  const field = fieldOf(current.label.text);
  const isNumbered = field !== undefined && isCounted(field);
  if (current.values.length === 0 && isFilled(cells[column - 1] ?? '') && !isNumbered) return false;
  if (isAnyLabel(cell)) return fieldOf(cell) !== 'shield' || isFilled(next);
  if (isQualifier(cell) || current.values.length === 0) return false;
  return (
    cell.endsWith(':') ||
    (field !== undefined &&
      FORM[field].holds === 'NUMBER' &&
      /^\p{L}+$/u.test(cell) &&
      cell !== 'of' &&
      /^\d+$/.test(next))
  );
}

/** A row with no label: a skill with its tick or its description, or a field that the form does not have. */
function unlabelled({ number, text, isTitle, cells }: Row): Written[] {
  const filled = cells.filter(isFilled);
  const [first = '', ...others] = filled;
  if (givesField(first))
    return filled.every(givesField) ? filled.map((cell) => ({ number, text: cell })) : [{ number, text }];
  if (filled.some(isListed)) {
    const boxes = filled.flatMap((cell) => asBox(cell) ?? []);
    const words = filled.filter((cell) => !asBox(cell)).map((cell) => (isListed(cell) ? cell : `(${cell})`));
    return [{ number, text: [...boxes, ...words].join(' ') }];
  }

  if (others.length === 0) return [{ number, text: first, isTitle }];
  const isPair = others.length === 1 && /^[^:.!?]{1,30}:?$/.test(first) && !text.includes(`${first}, `);
  return [{ number, text: isPair ? `${first.replace(/:$/, '')}: ${others.join('')}` : text }];
}

/** Reads tables whose labels run down the page, one row at a time. Several may stand side by side. */
export class TablesDown {
  private headings: readonly string[] = [];
  /** By column, the entry that a cell with no label of its own goes on with. */
  private readonly above = new Map<number, Entry>();

  read(row: Row): (Entry | Written)[] {
    const { number, cells } = row;
    const first = cells.find(isFilled);
    if (cells.length > 1 && namesColumns(cells)) {
      this.headings = cells;
      const field = fieldOf(first ?? '');
      return field && FORM[field].holds === 'LIST' ? [{ number, text: `${first ?? ''}:` }] : [];
    }
    if (first === undefined) return [{ number, text: '' }];
    const isUnderHeadings = cells.length > 1 && cells.length === this.headings.length && fieldOf(first);
    const isChoice = cells.length === 2 && cells.some(isListed) && cells.some(asBox);
    if (!(row.isRuled || isUnderHeadings || isChoice) || cells.some(runsIntoNext)) {
      this.headings = [];
      this.above.clear();
      return [row];
    }
    const hasEntry = cells.some((cell, column) => isAnyLabel(cell) && isFilled(cells[column + 1] ?? ''));
    return givesField(first) && !hasEntry ? unlabelled(row) : this.entriesOn(row);
  }

  private entriesOn(row: Row): (Entry | Written)[] {
    const { number, cells } = row;
    const entries: Entry[] = [];
    const loose: string[] = [];
    const opening = cells.findIndex(isFilled);
    cells.forEach((text, column) => {
      if (!isFilled(text)) return;
      const current = entries.at(-1);
      const cell = { number, text, heading: this.headings[column] };
      if (beginsEntry(cells, column, current)) {
        const entry = { label: cell, values: [] };
        const field = fieldOf(text);
        entries.push(entry);
        for (const own of [column, column + 1]) {
          if (field && !isCounted(field) && own > opening) this.above.set(own, entry);
          else this.above.delete(own);
        }
        return;
      }
      const isSetApart =
        !isFilled(cells[column - 1] ?? '') && (!current || current.values.length > 0) && loose.length === 0;
      const owner = (isSetApart ? this.above.get(column) : undefined) ?? current;
      if (owner) owner.values.push(cell);
      else loose.push(text);
    });
    if (entries.length === 0 && loose.length > 0) this.above.clear();
    const isIndex = entries.length > 0 && loose.every((cell) => /^\d+$/.test(cell) || isHeading(cell));
    if (loose.length === 0 || isIndex) return entries;
    const isWhole = loose.length === cells.filter(isFilled).length;
    return [...unlabelled(isWhole ? row : { ...row, text: loose.join(' | '), cells: loose }), ...entries];
  }
}
