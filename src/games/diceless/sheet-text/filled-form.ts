import { deepEqual } from 'fast-equals';
import { joined } from '../../../engine/index.js';
import { excerpt, onLine, SheetFault } from './fault.js';
import {
  type Field,
  FORM,
  isCounted,
  isFigures,
  type Part,
  REQUIRED,
  type Statement,
  textOf,
  type Warn,
} from './form.js';
import { linesOf } from './layout/lines.js';
import { type Sorted, sortLines } from './layout/statements.js';
import { withTitleAsName } from './layout/title.js';
import { descriptionsIn } from './meaning/lists.js';
import { remarksOnName } from './meaning/name.js';
import { withQualifiersJoined } from './meaning/numbers.js';
import { ticked } from './meaning/ticks.js';
import { lookalikeOf, misspeltLabelOn } from './missing.js';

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

const byLine = (one: Part, other: Part): number => one.line - other.line;

/** The fields of one text, and the warnings that reading them gives. */
export class FilledForm {
  readonly warnings: string[] = [];
  private readonly sorted: Sorted;

  constructor(text: string) {
    const [crossedOut, unticked, fromChat]: [Part[], Part[], Part[]] = [[], [], []];
    const lines = linesOf(
      text,
      (line, sentence) => fromChat.push({ line, text: sentence }),
      (part) => crossedOut.push(part),
    );
    const sorted = withTitleAsName(sortLines(lines), this.warn);
    const statements = sorted.statements.map((statement) => ticked(statement, (part) => unticked.push(part)));
    this.sorted = { ...sorted, statements };
    this.warnOfEach(fromChat, String, (more) => `Read what ${more} more speakers say.`);
    this.warnOfEach(
      sorted.asides,
      (aside) => `Read the label as if it did not say ${excerpt(aside)}.`,
      (more) => `Left out what ${more} more labels say in parentheses.`,
    );
    this.warnOfEach(
      crossedOut,
      (part) => `Left out ${excerpt(part)}, which is crossed out.`,
      (more) => `Left out ${more} more that are crossed out.`,
    );
    this.warnOfEach(
      unticked,
      (part) => `Left out ${excerpt(part)}, which is not ticked.`,
      (more) => `Left out ${more} more that are not ticked.`,
    );
  }

  readonly warn: Warn = (line, sentence) => {
    this.warnings.push(onLine(line, sentence));
  };

  all(wanted: Field): readonly Statement[] {
    return withQualifiersJoined(
      this.sorted.statements.filter((statement) => statement.field === wanted && !isBlank(statement)),
    );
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
    const { statements, strays } = this.sorted;
    const blank = statements.find((statement) => statement.field === field);
    const loose = blank && isCounted(field) && strays.find(({ line, text }) => line < blank.line && isFigures(text));
    if (loose)
      throw new SheetFault(
        blank.line,
        `${label} is blank, and ${excerpt(loose.text)} on line ${loose.line} follows no label. Write each number after its label.`,
      );
    if (blank) throw new SheetFault(blank.line, `${label} is blank. ${why}`);
    const inValues = statements.flatMap(({ parts }) => parts);
    const hint =
      this.misspeltLabels().find(({ meant }) => meant === label) ??
      lookalikeOf(field, strays) ??
      lookalikeOf(field, inValues);
    if (hint) throw new SheetFault(hint.line, hint.text);
    const missing = REQUIRED.filter((required) => this.all(required).length === 0).map((name) => FORM[name].label);
    throw new SheetFault(
      undefined,
      missing.length > 1 ? `No line gives ${joined(missing)}. A sheet needs them.` : `No line gives ${label}. ${why}`,
    );
  }

  /** The notes, with all else that would be lost, in the order of the text. */
  readNotes(): string | undefined {
    const { statements, strays, lookalikes } = this.sorted;
    const kept = [...strays, ...statements.flatMap(descriptionsIn), ...statements.flatMap(remarksOnName)].sort(byLine);
    for (const { line, text } of this.misspeltLabels()) this.warn(line, text);
    this.warnOfEach(
      kept,
      (note) => `Kept ${excerpt(note)} as a note.`,
      (more) => `Kept ${more} more lines as notes.`,
    );
    for (const [line, field] of lookalikes.slice(0, MOST_OF_A_KIND))
      this.warn(line, `This is within notes, so it was not read as ${FORM[field].label}.`);
    const notes = [...this.all('notes').flatMap(({ parts }) => parts), ...kept].sort(byLine);
    return notes.length === 0 ? undefined : notes.map(({ text }) => text).join('\n');
  }

  private warnOfEach(parts: readonly Part[], sentence: (text: string) => string, rest: (more: number) => string): void {
    for (const { line, text } of parts.slice(0, MOST_OF_A_KIND)) this.warn(line, sentence(text));
    if (parts.length > MOST_OF_A_KIND) this.warnings.push(rest(parts.length - MOST_OF_A_KIND));
  }

  private misspeltLabels(): ReturnType<typeof misspeltLabelOn> {
    return this.sorted.strays.slice(0, MOST_OF_A_KIND).flatMap(misspeltLabelOn);
  }
}
