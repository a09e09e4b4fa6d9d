import type { Age } from '../../enums.js';
import { isNothing, NO, YES } from '../answers.js';
import { excerpt } from '../fault.js';
import { ALL_QUALIFIERS, FORM, QUALIFIERS, refuseValue, type Statement, textOf, type Warn } from '../form.js';
import { AGES, KINDS, Vocabulary, withoutRemarks } from '../vocabulary.js';
import { readNumber } from './numbers.js';

const tiers = (names: readonly [string, string, string], aliases = {}): Vocabulary<string> =>
  new Vocabulary('tier', names, String, aliases);

const RANKS = tiers(['Novice', 'Journeyman', 'Master'], { journeywoman: 'Journeyman' });
const POTENTIALS = tiers(['Low', 'Moderate', 'Extreme'], { minor: 'Low', weak: 'Low', medium: 'Moderate' });

const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/(?<=\d)[.,]00?(?!\d)/g, '')
    .match(/-?\d+(?:\.\d+)?|\p{L}+/gu) ?? [];

function tiersAmong(words: readonly string[], names: Vocabulary<string>): number[] {
  return words.flatMap((word) => {
    const name = names.find(word);
    if (name !== undefined) return names.values.indexOf(name) + 1;
    return /^[1-3]$/.test(word) ? Number(word) : [];
  });
}

const FILLER = /^(?:active|passive|none|potential|tier|rank|level|points?|pts?|cr|mp|\d\d+|[04-9])$/;

/** Words that no reader looked at may change what was meant. */
function warnOfRest(statement: Statement, warn: Warn, taken: string | number, isRead: (word: string) => boolean): void {
  const text = textOf(statement);
  if (wordsOf(text).every(isRead)) return;
  warn(
    statement.line,
    `Took ${taken} for ${FORM[statement.field].label} from ${excerpt(text)}, and left out the rest.`,
  );
}

/** A tier, its name, or points beside either. A longer remark is read only if nothing else says the tier. */
function readTier(statement: Statement, warn: Warn, names: Vocabulary<string>, choices: string): number {
  const { main, remarks } = withoutRemarks(textOf(statement));
  const [words, aside] = [wordsOf(main), wordsOf(remarks)];
  const stated = tiersAmong(words, names);
  const isAName = aside.filter((word) => !/^(?:potential|active|max|maximum|of|out)$/.test(word)).length === 1;
  const [tier, other] = new Set([...stated, ...(stated.length === 0 || isAName ? tiersAmong(aside, names) : [])]);
  if (other !== undefined) refuseValue(statement, `That is two different tiers. Write one: ${choices}.`);
  if (tier !== undefined) {
    warnOfRest(statement, warn, tier, (word) => FILLER.test(word) || tiersAmong([word], names)[0] === tier);
    return tier;
  }
  const typo = [...words, ...aside].slice(0, 10).find((word) => word.length > 3 && names.nearest(word).edits <= 2);
  if (typo !== undefined) refuseValue(statement, `Did you mean ${names.nearest(typo).name}?`);
  const hasPoints = words.some((word) => Number(word) > 3);
  return refuseValue(statement, `${hasPoints ? "Points alone can't be converted. " : ''}Write the tier: ${choices}.`);
}

export const readCombatRating = (statement: Statement, warn: Warn): number =>
  readTier(statement, warn, RANKS, '1 (Novice), 2 (Journeyman) or 3 (Master)');

const BETWEEN = `(?:(?:${ALL_QUALIFIERS}|out|of|when)\\b|[ (),/:])`;
const TWO_COUNTS = new RegExp(`^${BETWEEN}{0,4}[0-3]${BETWEEN}{1,8}[0-3](?!\\d)${BETWEEN}{0,6}`, 'i');
const SAYS_LEFT = new RegExp(QUALIFIERS.LEFT, 'i');
const POTENTIAL_CHOICES = '1, 2 (Moderate) or 3 (Extreme) if active, or else "passive"';

const saying = (statement: Statement, text: string): Statement => ({
  ...statement,
  parts: [{ line: statement.line, text }],
});

/** Players count daily spells down as "1/2". With a 3, that could as well be the top of the scale. */
function unspent(statement: Statement, warn: Warn): Statement {
  const text = textOf(statement);
  const [counts = ''] = TWO_COUNTS.exec(text) ?? [];
  if (!/[a-z/]/i.test(counts) || /^\d/.test(text.slice(counts.length))) return statement;
  if (/^\D*[0-2]\D*3/.test(counts) && !SAYS_LEFT.test(counts))
    refuseValue(statement, `That is two different tiers. Write one: ${POTENTIAL_CHOICES}.`);
  return saying(
    statement,
    text.replace(counts, `${readNumber(saying(statement, counts), warn)} ${/\([^)]*$/.test(counts) ? '(' : ''}`),
  );
}

const MODE = new RegExp(
  `\\b((?:was|formerly|previously|used to be) )?((?:not(?: yet)?|isn['’]t|no longer|never|non)[ -])?` +
    `(active|inactive|passive|dormant)\\b(?:\\W{1,3}(?:(${NO})|${YES})(?= ?(?:$|[,;)])))?`,
  'gi',
);

/** The modes that hold now. */
const modesIn = (text: string): string[] => [...text.matchAll(MODE)].flatMap(([mode, past]) => (past ? [] : mode));

/** Says "active" or "passive" for each way to say either. */
const withPlainModes = (text: string): string =>
  text.replace(MODE, (whole, past?: string, not?: string, mode?: string, no?: string) => {
    if (past) return whole;
    return (mode?.toLowerCase() === 'active') === !(not ?? no) ? 'active' : 'passive';
  });

export function readPotential(given: Statement, warn: Warn): number {
  const text = withPlainModes(textOf(given));
  const { main } = withoutRemarks(text);
  const [mode] = modesIn(`${main} ${text}`);
  if (new Set(modesIn(main)).size > 1) refuseValue(given, 'Write active or passive, and not both.');
  const statement = mode === 'passive' ? saying(given, text) : unspent(saying(given, text), warn);
  const isPassive = mode === undefined ? isNothing(withoutRemarks(textOf(statement)).main) : mode === 'passive';
  if (!isPassive) return readTier(statement, warn, POTENTIALS, POTENTIAL_CHOICES);
  const isRead = (word: string): boolean => FILLER.test(word) || (mode !== undefined && /^\d$/.test(word));
  if (!isNothing(text)) warnOfRest(statement, warn, 'passive', isRead);
  return 0;
}

/** The first year of each band. The rulebook gives only that of the prime, for humans. */
const BANDS: readonly (readonly [Age, number])[] = [
  ['SENIOR', 60],
  ['PRIME', 25],
  ['YOUNG_ADULT', 20],
  ['TEEN', 0],
];

export function readAge(statement: Statement, warn: Warn): Age {
  const { main, remarks } = withoutRemarks(textOf(statement));
  const named = AGES.find(main) ?? AGES.find(remarks) ?? AGES.find(main.replace(/\d/g, ''));
  if (named) {
    const isWhole = AGES.find(textOf(statement).replace(/\d|years?(?: old)?/g, '')) === named;
    warnOfRest(statement, warn, AGES.nameOf(named), () => isWhole);
    return named;
  }
  const years = Number(/^\d{1,5}(?!\d)/.exec(main)?.[0]);
  const [band] =
    BANDS.find(([, first]) => years >= first) ?? refuseValue(statement, `Did you mean ${AGES.nearest(main).name}?`);
  warn(statement.line, `Took an age of ${years} as ${AGES.nameOf(band)}, as for a human.`);
  return band;
}

export function readKind(statement: Statement, warn: Warn): 'PC' | 'NPC' {
  const { main, remarks } = withoutRemarks(textOf(statement));
  const kind = KINDS.find(main) ?? refuseValue(statement, 'Write PC or NPC.');
  warnOfRest(statement, warn, kind, () => remarks === '');
  return kind;
}
