import { isNo, isYes } from '../answers.js';
import { SheetFault } from '../fault.js';
import { type Field, FORM, GEAR, isCounted, isFigures, type Part, REQUIRED, type Statement } from '../form.js';
import { isHeading, isQualifier, strangeLabelOn } from '../labels.js';
import { unadorned } from '../markup/ornament.js';
import { goesOn, VOCABULARY_OF } from '../meaning/lists.js';
import { isPlausible } from '../meaning/plausible.js';
import { boxOpening } from '../meaning/ticks.js';
import { SKILLS, SPELLS, TRAITS } from '../vocabulary.js';
import { type Fields, fieldsOn, type Labelled } from './fields.js';
import { type Line, wholeTextOf } from './lines.js';

export interface Stray extends Part {
  readonly isTitle?: boolean;
}

/** A text, sorted by the labels that its lines stand under. */
export interface Sorted {
  readonly statements: readonly Statement[];
  /** What stands under no label. */
  readonly strays: readonly Stray[];
  /** What labels have in parentheses, and was not understood. */
  readonly asides: readonly Part[];
  /** The lines of notes that begin with a label. */
  readonly lookalikes: readonly (readonly [line: number, field: Field])[];
}

interface Open extends Statement {
  readonly parts: Part[];
  readonly isItem: boolean;
}

/** The form has no place for these, or works them out. So what they say may be only a note. */
const LENIENT: readonly Field[] = ['age', 'kind', 'skills', 'guard', 'skillPoints'];
const SECTION = /^(?:(?:core )?attributes|stats|combat|magic|(?:character )?sheet)$/i;

const spaced = (text: string): string => text.replaceAll('\t', ' ');
const isItem = (line: Line): boolean => line.bullet !== '' || boxOpening(line.text) !== undefined;

function continues(open: Open, line: Line, isAdjacent: boolean): boolean {
  const { field, parts } = open;
  const [vocabulary, above, { holds }] = [VOCABULARY_OF[field], parts.at(-1)?.text, FORM[field]];
  const label = strangeLabelOn(line.text);
  if (isItem(line) && (!open.isItem || line.isIndented) && (vocabulary || field === 'equipment')) return true;
  if (vocabulary && goesOn(vocabulary, above ?? '', line.text)) return true;
  if (holds === 'RATING' && boxOpening(line.text)) return true;
  if (holds === 'NUMBER' && isQualifier(/^\W?(\p{L}+)\W{1,4}\d/u.exec(line.text)?.[1] ?? '')) return true;
  if (label !== undefined || !isAdjacent) return false;
  // Three numbers are a date, or a row of their own.
  const isNumber = line.bullet === '' && isFigures(line.text) && line.text.split(/\d{1,3}/).length < 4;
  if (isNumber && isCounted(field) && field !== 'age') return true;
  return above === undefined || (holds === 'TEXT' && field !== 'name' && (line.isIndented || above.endsWith(',')));
}

/** The field that "Rage: yes" or "Heavy armor: no" belongs to, wherever it stands. */
function fieldAnsweredBy(text: string): Field | undefined {
  const [, name = '', answer = ''] = /^([^:]{1,40}): (\p{L}{1,12})$/u.exec(text) ?? [];
  if (!isYes(answer) && !isNo(answer)) return undefined;
  if (TRAITS.find(name) === 'heavy armor') return 'equipment';
  return SKILLS.find(name) ? 'skills' : SPELLS.find(name) && 'majorSpells';
}

/** A name and several more of the required fields, each for the second time. */
function refuseSecondSheet(lines: readonly (readonly [Line, Fields])[]): void {
  const gives = ({ lead, found }: Fields, wanted: Field): boolean =>
    lead === '' && found.some(({ field, value, qualifier }) => field === wanted && value !== '' && qualifier === '');
  const secondLineOf = (wanted: Field): number | undefined =>
    lines.filter(([, fields]) => gives(fields, wanted))[1]?.[0].number;
  const start = secondLineOf('name');
  if (start !== undefined && REQUIRED.filter(secondLineOf).length > 3)
    throw new SheetFault(start, 'A second sheet begins here. Paste one sheet at a time.');
}

/** A wide gap ends a name. Two spaces do so only after a whole one. */
const valueOf = ({ field, value }: Labelled, { isSpread }: Line): string =>
  spaced(
    field === 'name'
      ? value.replace(isSpread ? /^(\P{L}*\p{L}[^\t]*)\t(?=\p{L})/u : /^([^\t ]+ [^\t]+)\t(?=\p{L})/u, '$1 | ')
      : value,
  );

class Sorter {
  private readonly statements: Open[] = [];
  private readonly strays: Stray[] = [];
  private readonly asides: Part[] = [];
  private readonly lookalikes: [number, Field][] = [];
  private readonly given = new Map<Field, Open>();
  /** The fields of the lines that begin with a label. */
  private readonly labelled: ReadonlySet<Field>;
  private readonly hasTickedLabels: boolean;
  private open: Open | undefined;
  private isAdjacent = false;

  constructor(lines: readonly (readonly [Line, Fields])[]) {
    const plain = lines.filter(([, { lead, found }]) => lead === '' && found.length > 0);
    this.labelled = new Set(
      plain.flatMap(([, { found }]) => found.filter(({ value }) => value !== '').map(({ field }) => field)),
    );
    this.hasTickedLabels = plain.some(([{ text }]) => boxOpening(text) === 'TICKED');
    for (const [line, fields] of lines) {
      this.take(line, fields);
      this.isAdjacent = line.text !== '';
    }
  }

  get sorted(): Sorted {
    const { strays, asides, lookalikes } = this;
    return { statements: this.statements.map(withoutBlankEnds), strays, asides, lookalikes };
  }

  private get isInNotes(): boolean {
    return this.open !== undefined && FORM[this.open.field].holds === 'PROSE';
  }

  private take(line: Line, fields: Fields): void {
    const { open } = this;
    const first = fields.lead === '' ? fields.found[0] : undefined;
    const text = spaced(wholeTextOf(line));
    const asNote = { line: line.number, text: line.bullet === '' ? text : `- ${text}`, isTitle: line.isTitle };
    const answered = fieldAnsweredBy(text);
    const isGear =
      open?.field === 'equipment' &&
      isItem(line) &&
      /^\P{L}*(?:x\] )?(?:shield|armou?r)\P{L}*$/iu.test(text) &&
      !text.includes(':');
    if (!isGear && this.begins(line, fields)) this.begin(line, fields);
    else if (open && this.isInNotes) {
      open.parts.push(asNote);
      if (first && !first.isBare) this.lookalikes.push([line.number, first.field]);
    } else if (SECTION.test(unadorned(text))) this.open = undefined;
    else if (text === '') return;
    else if (
      open &&
      (fields.lead !== '' || first) &&
      (isGear || !first || (first.isBare && (VOCABULARY_OF[first.field] ?? open.field === 'name'))) &&
      continues(open, line, this.isAdjacent)
    )
      this.goOn(open, line);
    else if (answered && (this.given.has(answered) || !this.labelled.has(answered))) this.answer(answered, line);
    else {
      this.strays.push(asNote);
      if (!line.isIndented) this.open = undefined;
    }
  }

  /** Notes may stand anywhere on a sheet. They end at a field that it has not had yet. */
  private begins(line: Line, fields: Fields): boolean {
    const [first] = fields.found;
    if (!first || (this.hasTickedLabels && boxOpening(line.text) === 'EMPTY')) return false;
    if (fields.lead !== '' && !isHeading(fields.lead)) return this.isOwn(fields);
    const { field, value, isBare, qualifier } = first;
    if (this.isInNotes && this.given.has(field) && FORM[field].holds !== 'PROSE') return false;
    const isInDoubt =
      isBare ||
      qualifier !== '' ||
      fields.lead !== '' ||
      LENIENT.includes(field) ||
      (this.isInNotes && !REQUIRED.includes(field));
    return (
      !isInDoubt ||
      [value, `${qualifier} ${value}`.trim()].some((text) => isPlausible(field, spaced(text))) ||
      (isBare && !this.isInNotes && /^\d{1,9}$/.test(value))
    );
  }

  /** Fields that follow other words may be a pet's. They are the character's if nothing else gives them. */
  private isOwn({ lead, found }: Fields): boolean {
    const isNew = ({ field }: Labelled): boolean => !this.labelled.has(field);
    if (!found.every((labelled) => isNew(labelled) && isPlausible(labelled.field, spaced(labelled.value))))
      return false;
    const required = found.filter(({ field, value }) => REQUIRED.includes(field) && value !== '');
    const followsField = (strangeLabelOn(lead) !== undefined || lead.includes('\t')) && found[0]?.isBare === false;
    if (required.length > 0) return required.length > 1 || followsField;
    return followsField && !this.isInNotes && !/[:=]$/.test(lead);
  }

  private begin(line: Line, { lead, found, others }: Fields): void {
    for (const text of lead === '' || isHeading(lead) ? others : [lead, ...others])
      this.strays.push({ line: line.number, text: spaced(text), isTitle: line.isTitle });
    for (const labelled of found) {
      const { field, value, isVerbatim, isOneOfMany, qualifier, unread } = labelled;
      if (unread !== undefined) this.asides.push({ line: line.number, text: unread });
      const earlier = isOneOfMany ? this.given.get(field) : undefined;
      this.open = earlier ?? { field, line: line.number, qualifier, parts: [], isItem: isItem(line) };
      if (value !== '' || isVerbatim)
        this.open.parts.push({ line: line.number, text: isVerbatim ? value : valueOf(labelled, line), isVerbatim });
      if (!earlier) this.statements.push(this.open);
      this.given.set(field, this.open);
    }
  }

  private answer(field: Field, line: Line): void {
    const open = this.given.get(field) ?? { field, line: line.number, parts: [], isItem: true };
    if (!this.given.has(field)) this.statements.push(open);
    this.given.set(field, open);
    open.parts.push({
      line: line.number,
      text: spaced(line.text).replace(/: x$/i, ': yes'),
      isOwnLine: true,
      isItem: field === 'equipment',
    });
    this.open = undefined;
  }

  private goOn({ field, parts }: Open, line: Line): void {
    if (field === 'name') {
      // Other fields may follow it on its line, as they may beside its label.
      this.begin(line, fieldsOn({ ...line, text: `${FORM.name.label}: ${line.text}` }));
      return;
    }
    // These bullets may be ticks.
    const dot = VOCABULARY_OF[field] && /[●○■▪]/.test(line.bullet) ? `${line.bullet} ` : '';
    const isListed = isItem(line) && GEAR.includes(field);
    parts.push({
      line: line.number,
      text: dot + spaced(wholeTextOf(line)),
      isOwnLine: true,
      isItem: isListed,
      bullet: dot ? undefined : line.bullet,
    });
  }
}

function withoutBlankEnds({ field, line, qualifier, parts }: Statement): Statement {
  const isWritten = ({ text, isVerbatim }: Part): boolean => text !== '' || isVerbatim === true;
  const written = parts.slice(Math.max(0, parts.findIndex(isWritten)), parts.findLastIndex(isWritten) + 1);
  return { field, line, qualifier, parts: written };
}

export function sortLines(lines: readonly Line[]): Sorted {
  const labelled = lines.map((line) => [line, fieldsOn(line)] as const);
  refuseSecondSheet(labelled);
  return new Sorter(labelled).sorted;
}
