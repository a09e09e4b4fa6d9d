import { deepEqual } from 'fast-equals';
import { joined } from '../../../engine/index.js';
import { excerpt, onLine, SheetFault } from './fault.js';
import { type Field, FIELD_BY_ALIAS, FORM, type Part, REQUIRED, type Statement, textOf, type Warn } from './form.js';
import { strangeLabelOn } from './labels.js';
import { descriptionsIn } from './lists.js';
import { type Sorted, sortLines } from './statements.js';
import { Vocabulary } from './vocabulary.js';

const LABELS = new Vocabulary(
  'label',
  [...FIELD_BY_ALIAS.values()],
  (field) => FORM[field].label,
  Object.fromEntries(FIELD_BY_ALIAS),
);

/** So that the answer to a long paste stays short. */
const MOST_OF_A_KIND = 20;

const PLACEHOLDER = /^(?:[?_.…]{1,40}|tb[ad])$/i;

/** "???" and the like hold a place for a number or a list, and say no more than a blank. */
function isBlank(statement: Statement): boolean {
  const { field, parts } = statement;
  const [first] = parts;
  if (!first || first.isVerbatim) return !first;
  if (field === 'name' && /^[-–—]$/.test(first.text)) return true;
  const isFreeText = field !== 'name' && ['TEXT', 'PROSE'].includes(FORM[field].holds);
  return !isFreeText && PLACEHOLDER.test(textOf(statement));
}

/** The fields of one text, and the warnings that reading them gives. */
export class FilledForm {
  readonly warnings: string[] = [];
  private readonly sorted: Sorted;

  constructor(text: string) {
    this.sorted = sortLines(text);
  }

  readonly warn: Warn = (line, sentence) => {
    this.warnings.push(onLine(line, sentence));
  };

  all(wanted: Field): Statement[] {
    return this.sorted.statements.filter((statement) => statement.field === wanted && !isBlank(statement));
  }

  /** A field may be given again, but only with the same value. */
  read<Value>(field: Field, reader: (statement: Statement, warn: Warn) => Value): Value | undefined {
    const [first, ...others] = this.all(field);
    if (!first) return undefined;
    const value = reader(first, this.warn);
    const plain = (read: Value): unknown => (Array.isArray(read) ? read.toSorted() : read);
    const other = others.find((again) => !deepEqual(plain(reader(again, () => undefined)), plain(value)));
    if (!other) return value;
    throw new SheetFault(
      other.line,
      `${FORM[field].label} is ${excerpt(textOf(other))} here, and ${excerpt(textOf(first))} on line ${first.line}. Keep one.`,
    );
  }

  require<Value>(field: Field, reader: (statement: Statement, warn: Warn) => Value): Value {
    return this.read(field, reader) ?? this.refuseMissing(field);
  }

  refuseMissing(field: Field, why = 'A sheet needs it.'): never {
    const { label } = FORM[field];
    const blank = this.sorted.statements.find((statement) => statement.field === field);
    if (blank) throw new SheetFault(blank.line, `${label} is blank. ${why}`);
    const misspelt = this.misspeltLabels().find(({ meant }) => meant === label);
    if (misspelt) throw new SheetFault(misspelt.line, misspelt.hint);
    const missing = REQUIRED.filter((required) => this.all(required).length === 0).map((name) => FORM[name].label);
    throw new SheetFault(
      undefined,
      missing.length > 1 ? `No line gives ${joined(missing)}. A sheet needs them.` : `No line gives ${label}. ${why}`,
    );
  }

  /** The notes, with all else that would be lost, in the order of the text. */
  readNotes(): string | undefined {
    const { statements, strays, lookalikes } = this.sorted;
    for (const { line, hint } of this.misspeltLabels()) this.warn(line, hint);
    for (const { line, text } of strays.slice(0, MOST_OF_A_KIND)) this.warn(line, `Kept ${excerpt(text)} as a note.`);
    if (strays.length > MOST_OF_A_KIND)
      this.warnings.push(`Kept ${strays.length - MOST_OF_A_KIND} more lines as notes.`);
    for (const [line, field] of lookalikes.slice(0, MOST_OF_A_KIND))
      this.warn(line, `This is within notes, so it was not read as ${FORM[field].label}.`);
    const notes: Part[] = [
      ...this.all('notes').flatMap(({ parts }) => parts),
      ...strays,
      ...statements.flatMap(descriptionsIn),
    ].sort((one, other) => one.line - other.line);
    return notes.length === 0 ? undefined : notes.map(({ text }) => text).join('\n');
  }

  private misspeltLabels(): { line: number; meant: string; hint: string }[] {
    return this.sorted.strays.slice(0, MOST_OF_A_KIND).flatMap(({ line, text }) => {
      const label = strangeLabelOn(text) ?? '';
      const { name, edits } = LABELS.nearest(label);
      if (label.length < 5 || edits === 0 || edits > Math.min(2, label.length / 4)) return [];
      return { line, meant: name, hint: `${excerpt(label)} is not a label. The nearest is ${name}.` };
    });
  }
}
