import { SheetFault } from './fault.js';
import { type Field, FORM, type Part, REQUIRED, type Statement, type Warn } from './form.js';
import { fieldsOn, type Labelled, strangeLabelOn } from './labels.js';
import { type Line, linesOf } from './lines.js';
import { goesOn, VOCABULARY_OF } from './lists.js';
import { readAge, readCombatRating, readKind, readNumber, readPotential } from './numbers.js';
import { untabled } from './tables.js';
import { isNothing } from './vocabulary.js';

/** A text, sorted by the labels that its lines stand under. */
export interface Sorted {
  readonly statements: readonly Statement[];
  /** The lines under no label. */
  readonly strays: readonly Part[];
  /** The lines of notes that begin with a label. */
  readonly lookalikes: readonly (readonly [line: number, field: Field])[];
}

interface Open extends Statement {
  readonly parts: Part[];
  readonly isItem: boolean;
}

const RATINGS: Partial<Record<Field, (statement: Statement, warn: Warn) => unknown>> = {
  combatRating: readCombatRating,
  magicalPotential: readPotential,
  age: readAge,
  kind: readKind,
};
/** The form has no place for these, or works them out. So what they say may be only a note. */
const LENIENT: readonly Field[] = ['age', 'kind', 'skills', 'guard', 'skillPoints'];
const HEADING = /^\W{0,40}(?:(?:core )?attributes|stats|combat|magic|(?:character )?sheet)\W{0,40}$/i;
const RULE = /^[-=_~*|:+—–─═\s]{3,200}$/;

/** Whether a value is of its field's kind. A list that begins with a name, even a misspelt one, is. */
function isPlausible({ field, value }: Labelled): boolean {
  const vocabulary = VOCABULARY_OF[field];
  if (value === '') return true;
  if (vocabulary) return isNothing(value) || goesOn(vocabulary, '', value);
  const reader = FORM[field].holds === 'NUMBER' ? readNumber : RATINGS[field];
  try {
    reader?.({ field, line: 0, parts: [{ line: 0, text: value }] }, () => undefined);
    return true;
  } catch (error) {
    if (error instanceof SheetFault) return false;
    throw error;
  }
}

function continues({ field, parts, isItem }: Open, line: Line, isAdjacent: boolean): boolean {
  const [vocabulary, above] = [VOCABULARY_OF[field], parts.at(-1)?.text];
  const isLabelled = strangeLabelOn(line.text) !== undefined;
  if (line.isItem && (!isItem || line.isIndented) && (vocabulary || field === 'equipment')) return true;
  if (vocabulary && goesOn(vocabulary, isLabelled ? '' : (above ?? ''), line.text)) return true;
  if (isLabelled || !isAdjacent) return false;
  return (
    above === undefined ||
    (FORM[field].holds === 'TEXT' && field !== 'name' && (line.isIndented || above.endsWith(',')))
  );
}

/** A name and several more of the required fields, each for the second time. */
function refuseSecondSheet(lines: readonly (readonly [Line, readonly Labelled[]])[]): void {
  const secondLineOf = (wanted: Field): number | undefined =>
    lines.filter(([, found]) => found.some(({ field, value }) => field === wanted && value !== ''))[1]?.[0].number;
  const start = secondLineOf('name');
  if (start !== undefined && REQUIRED.filter(secondLineOf).length > 3)
    throw new SheetFault(start, 'A second sheet begins here. Paste one sheet at a time.');
}

export function sortLines(text: string): Sorted {
  const lines = untabled(linesOf(text).filter((line) => !RULE.test(line.text))).map(
    (line) => [line, fieldsOn(line)] as const,
  );
  refuseSecondSheet(lines);
  const statements: Statement[] = [];
  const strays: Part[] = [];
  const lookalikes: [number, Field][] = [];
  const given = new Set<Field>();
  let open: Open | undefined;
  let isAdjacent = false;

  // Notes may stand anywhere on a sheet. They end at a field that it has not had yet.
  const begins = (first: Labelled, isInNotes: boolean): boolean => {
    if (isInNotes && given.has(first.field) && FORM[first.field].holds !== 'PROSE') return false;
    const isInDoubt = first.isBare || LENIENT.includes(first.field) || (isInNotes && !REQUIRED.includes(first.field));
    return !isInDoubt || isPlausible(first) || (first.isBare && !isInNotes && /^\d{1,9}$/.test(first.value));
  };

  for (const [line, found] of lines) {
    const [first] = found;
    const isInNotes = open !== undefined && FORM[open.field].holds === 'PROSE';
    const part = { line: line.number, text: line.text.replaceAll('\t', ' ') };
    const asNote = { ...part, text: line.isItem ? `- ${part.text}` : part.text };
    if (first && begins(first, isInNotes)) {
      const isVerbatim = line.verbatim === first.value;
      for (const { field, value } of found) {
        const parts = value === '' && !isVerbatim ? [] : [{ line: line.number, text: value, isVerbatim }];
        open = { field, line: line.number, parts, isItem: line.isItem };
        statements.push(open);
        given.add(field);
      }
    } else if (open && isInNotes) {
      open.parts.push(asNote);
      if (first && !first.isBare) lookalikes.push([line.number, first.field]);
    } else if (HEADING.test(line.text)) {
      open = undefined;
    } else if (line.text !== '' && open && !first && continues(open, line, isAdjacent)) {
      const isAnotherItem = line.isItem && open.field === 'equipment' && open.parts.length > 0;
      if (isAnotherItem) open.parts.push(...open.parts.splice(-1).map((last) => ({ ...last, text: `${last.text},` })));
      open.parts.push(part);
    } else if (line.text !== '') {
      strays.push(asNote);
      if (!line.isIndented) open = undefined;
    }
    isAdjacent = line.text !== '';
  }
  return { statements: statements.map(withoutBlankEnds), strays, lookalikes };
}

function withoutBlankEnds({ field, line, parts }: Statement): Statement {
  const isWritten = ({ text, isVerbatim }: Part): boolean => text !== '' || isVerbatim === true;
  return {
    field,
    line,
    parts: parts.slice(Math.max(0, parts.findIndex(isWritten)), parts.findLastIndex(isWritten) + 1),
  };
}
