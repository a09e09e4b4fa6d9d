import { type Field, FIELD_BY_ALIAS, FORM, type Holds } from './form.js';
import type { Line } from './lines.js';

/** A label, and the rest of its line up to the next one. */
export interface Labelled {
  readonly field: Field;
  readonly value: string;
  /** Nothing stands between the two, as in "Str 9". */
  readonly isBare: boolean;
}

const ALIASES = [...FIELD_BY_ALIAS.keys()].sort((one, other) => other.length - one.length);
const LABEL = new RegExp(
  `(${ALIASES.join('|').replaceAll(' ', '\\s')})(?!\\p{L})\\.?(?:\\s?[([][^()[\\]]{0,40}[)\\]])?` +
    '(\\s?(?:[:=|]|\\.{2,80}|[-=]>|[-–—](?=\\s|\\d|$)|(?<=\\s)[-–—])|\\t)?\\s?',
  'iuy',
);

export const fieldCalled = (label: string): Field | undefined =>
  FIELD_BY_ALIAS.get(label.toLowerCase().replaceAll('\t', ' '));

const isCounted = (holds: Holds): boolean => holds === 'NUMBER' || holds === 'RATING';

interface Label {
  readonly field: Field;
  readonly mark: string;
  readonly start: number;
  readonly end: number;
}

function labelAt(text: string, start: number): Label | undefined {
  LABEL.lastIndex = start;
  const [whole = '', alias = '', mark = ''] = LABEL.exec(text) ?? [];
  const field = fieldCalled(alias);
  return field && { field, mark: mark.trim() || mark, start, end: start + whole.length };
}

/** The freer a value's text, the plainer it must be that another field begins within it. */
function interrupts(text: string, current: Label, next: Label): boolean {
  const before = text.slice(Math.max(0, next.start - 3), next.start);
  const hasColon = next.mark === ':' || next.mark === '=';
  const hasNumber = isCounted(FORM[next.field].holds) && /\d/.test(text.charAt(next.end));
  if (/[|;\t•·]\s?$/.test(before))
    return (
      next.mark !== '' || (isCounted(FORM[next.field].holds) && (hasNumber || isCounted(FORM[current.field].holds)))
    );
  if (isCounted(FORM[current.field].holds)) return hasColon || hasNumber;
  return /[,/]\s?$/.test(before) && (hasColon || hasNumber);
}

function nextLabel(text: string, current: Label): Label | undefined {
  if (FORM[current.field].holds === 'PROSE') return undefined;
  let depth = 0;
  for (let at = current.end; at < text.length; at++) {
    const character = text.charAt(at);
    if ('(['.includes(character)) depth++;
    else if (')]'.includes(character)) depth = Math.max(0, depth - 1);
    else if (depth === 0 && /[\s|;,/•·]/.test(text.charAt(at - 1))) {
      const next = labelAt(text, at);
      if (next && interrupts(text, current, next)) return next;
    }
  }
  return undefined;
}

function trimmed(text: string, edge: RegExp): string {
  let end = text.length;
  while (end > 0 && edge.test(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** The fields on a line. There are none unless it begins with a label. */
export function fieldsOn({ text, verbatim }: Line): Labelled[] {
  let label = labelAt(text, 0);
  if (!label || (label.mark === '' && label.end < text.length && !isCounted(FORM[label.field].holds))) return [];
  if (verbatim !== undefined && label.mark === ':') return [{ field: label.field, value: verbatim, isBare: false }];
  const found: Labelled[] = [];
  while (label) {
    const next = nextLabel(text, label);
    const value = trimmed(text.slice(label.end, next?.start), next ? /[\s|;,/•·]/ : /[\s|]/).replaceAll('\t', ' ');
    found.push({ field: label.field, value, isBare: label.mark === '' && value !== '' });
    label = next;
  }
  return found;
}

/** What looks like a label, though the form has no such field. */
export const strangeLabelOn = (text: string): string | undefined =>
  /^(\p{L}[\p{L} ,'’&/]{0,40})(?:\([^()]{0,40}\))?\s?[:=]/u.exec(text)?.[1]?.trim();
