import { excerpt } from './fault.js';
import { ATTRIBUTES, type Field, FIELD_BY_ALIAS, FORM, type Part } from './form.js';
import { strangeLabelOn } from './labels.js';
import { Vocabulary } from './vocabulary.js';

const LABELS = new Vocabulary(
  'label',
  [...FIELD_BY_ALIAS.values()],
  (field) => FORM[field].label,
  Object.fromEntries(FIELD_BY_ALIAS),
);

/** A sentence about a line. */
export interface Hint {
  readonly line: number;
  readonly text: string;
}

export function misspeltLabelOn({ line, text }: Part): (Hint & { readonly meant: string })[] {
  const label = strangeLabelOn(text) ?? /^(\p{L}{5,20}) \d/u.exec(text)?.[1] ?? '';
  const { name, edits } = LABELS.nearest(label);
  if (label.length < 5 || LABELS.find(label) || edits > Math.min(2, label.length / 4)) return [];
  return [{ line, meant: name, text: `${excerpt(label)} is not a label. The nearest is ${name}.` }];
}

const SIX_NUMBERS = /(?:(?<!\d)\d{1,2}[^\p{L}\p{N}]{1,3}){5}\d/u;

const sorted = (word: string): string => Array.from(word).sort().join('');

/** The line that was probably meant to give a field, among those that gave none. */
export function lookalikeOf(field: Field, unread: readonly Part[]): Hint | undefined {
  const { label, aliases } = FORM[field];
  const named = new RegExp(
    `(?<!\\p{L})(?:${aliases.filter((alias) => alias !== 'character').join('|')})(?!\\p{L})`,
    'iu',
  );
  const isNear = (text: string): boolean => {
    const typed = strangeLabelOn(text)?.toLowerCase() ?? '';
    return aliases.some((alias) => sorted(alias) === sorted(typed) || (typed.length > 2 && alias.startsWith(typed)));
  };
  const mentions = unread.filter(({ text }) => named.test(text) || isNear(text));
  const like = mentions.find(({ text }) => /\d/.test(text)) ?? mentions[0];
  if (like)
    return {
      line: like.line,
      text: `${excerpt(like.text)} looks like ${label}, but was not read as it. Write "${label}:" and the value on a line of their own.`,
    };
  const row = ATTRIBUTES.some((attribute) => attribute === field) && unread.find(({ text }) => SIX_NUMBERS.test(text));
  return row
    ? { line: row.line, text: `${excerpt(row.text)} does not say which attribute is which. Label each, as in "STR 9".` }
    : undefined;
}
