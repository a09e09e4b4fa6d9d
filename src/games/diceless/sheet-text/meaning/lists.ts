import { distinct, firstRepeated } from '../../../../engine/index.js';
import { isNothing } from '../answers.js';
import { excerpt, SheetFault } from '../fault.js';
import type { Field, Part, Statement, Warn } from '../form.js';
import { strangeLabelOn } from '../labels.js';
import {
  COMBAT_SKILLS,
  keyOf,
  SKILLS,
  SPELLS,
  TRAITS,
  UTILITY_SKILLS,
  type Vocabulary,
  withoutRemarks,
} from '../vocabulary.js';

export const VOCABULARY_OF: Partial<Record<Field, Vocabulary<string>>> = {
  combatSkills: COMBAT_SKILLS,
  majorSpells: SPELLS,
  utilitySkills: UTILITY_SKILLS,
  skills: SKILLS,
  countsAs: TRAITS,
};

const SEPARATOR = /[,;/|&+•·]|\band\b|\b\d{1,2}\.(?!\d)/i;
const LONGEST_NAME_IN_WORDS = 3;

const DESCRIPTION = /:| [-–—] /;

/** Square brackets round every name hold no remarks. */
function partsOf(vocabulary: Vocabulary<string>, text: string): ReturnType<typeof withoutRemarks> {
  const parts = withoutRemarks(text.replace(/(?<![^\s,;])\d{1,2}\)/g, ','));
  const isBracketed = keyOf(parts.main) === '' && vocabulary.find(/^\[([^\],]*)/.exec(text)?.[1] ?? '') !== undefined;
  return isBracketed ? { main: parts.remarks, remarks: '' } : parts;
}

const headOf = (item: string): string => item.split(DESCRIPTION, 1).join('').trim();
const isSmall = (item: string): boolean => /^\P{L}*\p{Ll}/u.test(item);

/** What a line of a list names. After a dash or a colon comes a description, which only a known name ends. */
function itemsOn(vocabulary: Vocabulary<string>, text: string): string[] {
  const { main } = partsOf(vocabulary, text);
  const items = isNothing(main) ? [] : main.split(SEPARATOR).filter((item) => keyOf(item) !== '');
  const described = items.findIndex((item) => DESCRIPTION.test(item));
  const isName = (item?: string): boolean => item === undefined || vocabulary.find(headOf(item)) !== undefined;
  const areSmall = isSmall(items[0] ?? '');
  // "Damage" is also a word, as in "blocks fire, damage, and cold".
  const endsDescription = (item: string, next?: string): boolean =>
    isName(item) && (DESCRIPTION.test(item) || (isName(next) && (areSmall || !isSmall(item))));
  return items
    .filter((item, index) => described < 0 || index <= described || endsDescription(item, items[index + 1]))
    .map(headOf)
    .filter((item) => keyOf(item) !== '');
}

/** In a list of one line, dashes with nothing but names between them are commas. */
function undashed(vocabulary: Vocabulary<string>, parts: readonly Part[]): readonly Part[] {
  const [only, other] = parts;
  if (!only || other || only.bullet) return parts;
  const text = only.text.replace(/ [-–—] /g, ', ');
  return text.split(',').every((item) => vocabulary.find(item)) ? [{ ...only, text }] : parts;
}

/** Whether a line with no bullet goes on with the list above it. */
export function goesOn(vocabulary: Vocabulary<string>, above: string, text: string): boolean {
  const isOpen = /(?:[,/&+]|\band)$/i.test(above.slice(-4)) && !DESCRIPTION.test(above.slice(-200));
  if (isOpen && strangeLabelOn(text) === undefined) return true;
  // "Initiative: +1" is another game's field, unless the names above it have such figures too.
  if (/^[^:+]{1,30}(?:: ?[+−-]?| \+)\d/.test(text) && above !== '' && !/:|\d/.test(above.slice(-200))) return false;
  const [first] = itemsOn(vocabulary, text);
  if (first === undefined) return false;
  const isEndOfName =
    vocabulary.find(
      `${
        above
          .slice(-20)
          .split(/[\s,;/]/)
          .at(-1) ?? ''
      } ${first}`,
    ) !== undefined;
  return isEndOfName || vocabulary.nearest(first).edits <= Math.min(2, first.length / 3);
}

function refuseName(vocabulary: Vocabulary<string>, { line, text }: Part): never {
  const elsewhere = [COMBAT_SKILLS, SPELLS, UTILITY_SKILLS].find((other) => other.find(text));
  throw new SheetFault(
    line,
    `${excerpt(text)} is not a ${vocabulary.noun}${elsewhere ? `, but a ${elsewhere.noun}` : ''}. ` +
      `The nearest ${vocabulary.noun} is ${vocabulary.nearest(text).name}.`,
  );
}

function refuseIfWithdrawn({ line, text }: Part): void {
  if (/~~|\p{L}(?:--?|~)$/u.test(text))
    throw new SheetFault(line, `${excerpt(text)} may be crossed out. Take out the name, or its marks.`);
  if (/\p{L} ?(?:→|⇒|[-=]>) ?\p{L}/u.test(text))
    throw new SheetFault(line, `${excerpt(text)} may put one name in place of another. List only those that hold.`);
}

/** Names are matched word by word, since one may be wrapped over two lines, and two may have no comma between them. */
function namesIn<Value extends string>(vocabulary: Vocabulary<Value>, parts: readonly Part[]): Value[] {
  const items = parts.flatMap(({ line, text }) => itemsOn(vocabulary, text).map((item) => ({ line, text: item })));
  items.forEach(refuseIfWithdrawn);
  const words = items.flatMap((item) => item.text.split(' ').map((word) => ({ ...item, word })));
  const found: Value[] = [];
  let next = 0;
  words.forEach((first, start) => {
    if (start < next || keyOf(first.word) === '') return;
    for (let length = LONGEST_NAME_IN_WORDS; length > 0; length--) {
      const phrase = words.slice(start, start + length).map(({ word }) => word);
      const value = vocabulary.find(phrase.join(' '));
      if (value === undefined) continue;
      found.push(value);
      next = start + length;
      return;
    }
    refuseName(vocabulary, first);
  });
  return found;
}

/** A mark that is not known may still say no, if the other names have another, or none. */
function areMarkedApart(vocabulary: Vocabulary<string>, parts: readonly Part[], count: number): boolean {
  const symbols = parts.flatMap(
    ({ text }) =>
      itemsOn(vocabulary, text)
        .join('')
        .match(/[\p{S}\p{Co}]/gu) ?? [],
  );
  const bullets = parts.flatMap(({ bullet = '' }) => (/^$|\w/.test(bullet) ? [] : bullet));
  const isOnSome = symbols.length > 0 && symbols.length < count;
  return count > 1 && (isOnSome || new Set(symbols).size > 1 || new Set(bullets).size > 1);
}

export function readList<Value extends string>(vocabulary: Vocabulary<Value>, list: Statement, warn: Warn): Value[] {
  const values = namesIn(vocabulary, undashed(vocabulary, list.parts));
  const repeated = firstRepeated(values);
  if (repeated !== undefined) warn(list.line, `${vocabulary.nameOf(repeated)} is listed twice, and was taken once.`);
  if (areMarkedApart(vocabulary, list.parts, values.length))
    warn(
      list.line,
      `Took every ${vocabulary.noun} listed here, though their marks differ. Take out any that does not hold.`,
    );
  return distinct(values);
}

/** The lines of a list that say more than its names, such as how a spell looks. */
export function descriptionsIn({ field, parts }: Statement): Part[] {
  const vocabulary = VOCABULARY_OF[field];
  if (!vocabulary) return [];
  return undashed(vocabulary, parts).filter(({ text }) => {
    const { main, remarks } = partsOf(vocabulary, text);
    return remarks !== '' || DESCRIPTION.test(main) || /\p{L}\?/u.test(main);
  });
}
