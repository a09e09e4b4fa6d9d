import type { Age } from '../../enums.js';
import { isNothing } from '../answers.js';
import { excerpt } from '../fault.js';
import { FORM, refuseValue, type Statement, textOf, type Warn } from '../form.js';
import { AGES, KINDS, Vocabulary, withoutRemarks } from '../vocabulary.js';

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

const FILLER =
  /^(?:active|passive|inactive|dormant|not|none|no|yes|potential|tier|rank|level|points?|pts?|cr|mp|\d\d+|[04-9])$/;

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

/** Players count daily spells down as "1/2". With a 3, that could as well be the top of the scale. */
const SPENT = /^(?:current )?[012] ?(?:\/|of|out of|\(?(?:max|maximum|of):?) ?2\)?(?!\d)/i;

export function readPotential(given: Statement, warn: Warn): number {
  const written = textOf(given);
  const text = written.replace(SPENT, '2').replace(/\bactive\W{1,3}(?:no|false)\b/i, 'passive');
  if (SPENT.test(written)) warn(given.line, `Took 2 for ${FORM.magicalPotential.label}, and not what is left of it.`);
  const statement = { ...given, parts: [{ line: given.line, text }] };
  const { main } = withoutRemarks(text);
  const [mode] = /\b(?:not active|inactive|passive|dormant|active)\b/i.exec(`${main} ${text}`) ?? [];
  const isPassive = mode === undefined ? isNothing(main) : mode.toLowerCase() !== 'active';
  if (/\bpassive\b/i.test(main) && /(?<!not )\bactive\b/i.test(main))
    refuseValue(statement, 'Write active or passive, and not both.');
  if (!isPassive)
    return readTier(statement, warn, POTENTIALS, '1, 2 (Moderate) or 3 (Extreme) if active, or else "passive"');
  if (!isNothing(text)) warnOfRest(statement, warn, 'passive', (word) => FILLER.test(word) || /^\d$/.test(word));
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
