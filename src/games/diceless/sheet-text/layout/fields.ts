import { isGone } from '../answers.js';
import { type Field, FORM, GEAR, isCounted } from '../form.js';
import { FOREIGN_LABELS, isQualifier, isSure, type Label, labelAt, labelIn, labelOpening } from '../labels.js';
import { trimEnd } from '../markup/ornament.js';
import { abilitiesOn } from '../meaning/abilities.js';
import { isListed } from '../vocabulary.js';
import { type Line, wholeTextOf } from './lines.js';

/** A label, and the rest of its line up to the next one. */
export interface Labelled extends Pick<Label, 'field' | 'qualifier' | 'isOneOfMany'> {
  readonly value: string;
  /** What the label has in parentheses, if that was not understood. */
  readonly unread?: string;
  readonly isVerbatim?: boolean;
  /** Nothing sure stands between the two, as in "Str 9". */
  readonly isBare: boolean;
}

/** What one line holds. */
export interface Fields {
  /** What stands before the first label. */
  readonly lead: string;
  readonly found: readonly Labelled[];
  /** The fields between those that the form does not have. */
  readonly others: readonly string[];
}

/** Where a field begins. It has no label if it is none of the form's. */
interface Stretch {
  readonly label?: Label;
  readonly start: number;
  readonly end: number;
}

const WIDE = /[|\t]\s?[^\p{L}\p{N}]{0,4}$/u;
const PARTING = /(?:[|;\t•·]|\p{So}|\s[-–—~]\s|\/\/)[^\p{L}\p{N}]{0,4}$/u;
const FOREIGN = new RegExp(`(?:${FOREIGN_LABELS})(?:\\s?[:=→]|\\t| [-–—] |(?<bare> (?=\\d)))`, 'iuy');
const STRANGE = /(?<words>\p{L}[\p{L}'’]{0,20}(?: \p{L}{1,20}){0,2})\s?[:=→](?!\/)/uy;

const before = (text: string, at: number): string => text.slice(Math.max(0, at - 6), at);

/** The freer a value's text, the plainer it must be that another field begins within it. */
function interrupts(text: string, current: Field | undefined, next: Label): boolean {
  const gap = before(text, next.start);
  const hasColon = /[:=→]/.test(next.mark);
  const hasNumber =
    isCounted(next.field) && [text.slice(next.end, next.end + 2), next.aside].some((start) => /^[-+−]?\d/.test(start));
  const isInNumber = current !== undefined && isCounted(current);
  if (/[|;\t•·]\s?$/.test(gap) && (next.mark !== '' || (isCounted(next.field) && isInNumber))) return true;
  if (!hasColon && !hasNumber) return isInNumber && /^\p{So}/u.test(next.mark) && next.end < text.length;
  if (current === undefined || isInNumber || PARTING.test(gap) || /[,/]\s?$/.test(gap)) return true;
  if (FORM[current].holds === 'LIST') return hasColon && FORM[next.field].holds === 'LIST';
  const isCapitalised = /\p{Lu}/u.test(text.charAt(next.start));
  return hasColon && isCapitalised && !GEAR.includes(next.field) && (hasNumber || !isCounted(next.field));
}

function strangerAt(text: string, start: number, field: Field): Stretch | undefined {
  const { holds } = FORM[field];
  FOREIGN.lastIndex = STRANGE.lastIndex = start;
  const foreign = FOREIGN.exec(text);
  if (foreign && (holds === 'NUMBER' || !foreign.groups?.bare)) return { start, end: FOREIGN.lastIndex };
  const words = STRANGE.exec(text)?.groups?.words;
  if (words === undefined || holds === 'RATING' || GEAR.includes(field) || isListed(words)) return undefined;
  const gap = before(text, start);
  const followsWholeName =
    /^\p{Lu}\P{Lu}*$/u.test(words) && /(?:\s\p{Lu}[^\s:]+){2} $/u.test(text.slice(Math.max(0, start - 60), start));
  const isSetOff =
    holds === 'NUMBER'
      ? /[^\p{L}\s]\s?$/u.test(gap) && !words.split(' ').some(isQualifier)
      : WIDE.test(gap) ||
        (holds === 'TEXT' && PARTING.test(gap)) ||
        (field === 'name' && (/,\s?$/.test(gap) || followsWholeName));
  return isSetOff ? { start, end: STRANGE.lastIndex } : undefined;
}

function nextStretch(text: string, { label, end }: Stretch): Stretch | undefined {
  const field = label?.field;
  if (field && FORM[field].holds === 'PROSE') return undefined;
  let depth = 0;
  for (let at = end; at < text.length; at++) {
    const character = text.charAt(at);
    const boxed = character === '[' && depth === 0 ? labelAt(text, at + 1) : undefined;
    if (boxed?.mark.includes(']') && field && isCounted(field)) return { label: boxed, start: at, end: boxed.end };
    if ('(['.includes(character)) depth++;
    else if (')]'.includes(character)) depth = Math.max(0, depth - 1);
    else if (depth === 0 && /\p{L}/u.test(character) && /[^\p{L}\p{N}'’-]/u.test(text.charAt(at - 1))) {
      const next = labelAt(text, at);
      if (next && interrupts(text, field, next)) return { label: next, start: at, end: next.end };
      const stranger = field && at > end ? strangerAt(text, at, field) : undefined;
      if (stranger) return stranger;
    }
  }
  return undefined;
}

/** "Str 9" and "Spells Warding" need no mark. "Name that tune" does, and so does "We ♥ her". */
function openingOf(text: string): Label | undefined {
  const label = labelOpening(text);
  if (!label || isSure(label.mark) || label.end === text.length || !['TEXT', 'PROSE'].includes(FORM[label.field].holds))
    return label;
  return label.mark === '' || /^we\b/i.test(text.slice(label.start)) ? undefined : label;
}

/** What a label has in parentheses may be part of the value, as in "HP (max 3): 1" and "MP (passive): 2". */
function withAside({ field, aside }: Label, value: string): Pick<Labelled, 'value' | 'unread'> {
  const isNumber = FORM[field].holds === 'NUMBER';
  const isPart = isNumber ? /\d/.test(aside) : isCounted(field) && /^(?:passive|inactive|dormant|\d\d?)$/i.test(aside);
  if (isPart) return { value: `${value} (${aside})`.trim() };
  const isRead = aside === '' || labelIn(aside)?.field === field || (isNumber && isQualifier(aside));
  return { value, unread: isRead ? undefined : aside };
}

export function fieldsOn(line: Line): Fields {
  if (line.text === '') return { lead: '', found: [], others: [] };
  const opening = openingOf(line.text);
  if (line.literal !== undefined && opening?.end === line.text.length) {
    const value = String(JSON.parse(line.literal));
    return { lead: '', found: [{ ...opening, value, isVerbatim: true, isBare: false }], others: [] };
  }
  const text = wholeTextOf(line);
  const abilities = abilitiesOn(text);
  if (abilities !== undefined)
    return {
      lead: '',
      found: [{ field: 'abilities', qualifier: '', isOneOfMany: true, value: abilities, isBare: false }],
      others: [],
    };
  const [found, others]: [Labelled[], string[]] = [[], []];
  let lead = '';
  for (let stretch: Stretch | undefined = { label: opening, start: 0, end: opening?.end ?? 0 }; stretch;) {
    const { label, start, end }: Stretch = stretch;
    stretch = nextStretch(text, { label, start, end });
    const edge = stretch ? /[\s|;,/•·\p{So}\ufe0f\u200d\p{Ps}]/u : /[\s|]/;
    const value = trimEnd(text.slice(label ? end : start, stretch?.start), edge).replace(
      stretch ? /,?\s(?:[-–—~&]|and)$/ : /$/,
      '',
    );
    if (label && isGone(label.aside)) others.push(text.slice(start, end) + value);
    else if (label) found.push({ ...label, ...withAside(label, value), isBare: !isSure(label.mark) && value !== '' });
    else if (start === 0) lead = value;
    else others.push(value);
  }
  return { lead, found, others };
}
