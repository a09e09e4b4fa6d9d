import type { Age } from '../enums.js';
import { excerpt, SheetFault } from './fault.js';
import { FORM, type Statement, textOf, type Warn } from './form.js';
import { AGES, isNothing, KINDS, Vocabulary, withoutRemarks } from './vocabulary.js';

const NUMBER =
  /^([+-]?\d{1,15})(?:[.,]0{1,2})?(?: ?(?:\/|of|out of) ?(\d{1,15}))?(?: ?(?:points?|pts?|hp|max))?[.,;]?$/i;

function refuse(statement: Statement, advice: string): never {
  throw new SheetFault(statement.line, `${FORM[statement.field].label} is ${excerpt(textOf(statement))}. ${advice}`);
}

export function readNumber(statement: Statement, warn: Warn): number {
  const { field, line } = statement;
  const [, first, full] = NUMBER.exec(withoutRemarks(textOf(statement)).main.replace('−', '-')) ?? [];
  const canBeSpent = ['maxHp', 'sanity', 'guard', 'skillPoints'].includes(field);
  if (first === undefined || (full !== undefined && (!canBeSpent || Number(first) > Number(full))))
    refuse(statement, 'Write one whole number.');
  if (full !== undefined && full !== first)
    warn(line, `Took ${full} for ${FORM[field].label}. A sheet holds the full value, and not what is left of it.`);
  return Number(full ?? first) || 0;
}

const tiers = (names: readonly [string, string, string], aliases = {}): Vocabulary<string> =>
  new Vocabulary('tier', names, String, aliases);

const RANKS = tiers(['Novice', 'Journeyman', 'Master'], { journeywoman: 'Journeyman' });
const POTENTIALS = tiers(['Low', 'Moderate', 'Extreme'], { minor: 'Low', weak: 'Low', medium: 'Moderate' });

const wordsOf = (text: string): string[] => text.toLowerCase().match(/-?\d+(?:\.\d+)?|\p{L}+/gu) ?? [];

function tiersAmong(words: readonly string[], names: Vocabulary<string>): number[] {
  return words.flatMap((word) => {
    const name = names.find(word);
    if (name !== undefined) return names.values.indexOf(name) + 1;
    return /^[1-3]$/.test(word) ? Number(word) : [];
  });
}

/** A tier, its name, or points beside either. A longer remark is read only if nothing else says the tier. */
function readTier(statement: Statement, names: Vocabulary<string>, choices: string): number {
  const { main, remarks } = withoutRemarks(textOf(statement));
  const [words, aside] = [wordsOf(main), wordsOf(remarks)];
  const stated = tiersAmong(words, names);
  const isAName = aside.filter((word) => word !== 'potential' && word !== 'active').length === 1;
  const [tier, other] = new Set([...stated, ...(stated.length === 0 || isAName ? tiersAmong(aside, names) : [])]);
  if (other !== undefined) refuse(statement, `That is two different tiers. Write one: ${choices}.`);
  if (tier !== undefined) return tier;
  const typo = [...words, ...aside].slice(0, 10).find((word) => word.length > 3 && names.nearest(word).edits <= 2);
  if (typo !== undefined) refuse(statement, `Did you mean ${names.nearest(typo).name}?`);
  const hasPoints = words.some((word) => Number(word) > 3);
  return refuse(statement, `${hasPoints ? "Points alone can't be converted. " : ''}Write the tier: ${choices}.`);
}

export const readCombatRating = (statement: Statement): number =>
  readTier(statement, RANKS, '1 (Novice), 2 (Journeyman) or 3 (Master)');

export function readPotential(statement: Statement): number {
  const text = textOf(statement);
  const { main } = withoutRemarks(text);
  const [mode] = /\b(?:not active|inactive|passive|dormant|active)\b/i.exec(`${main} ${text}`) ?? [];
  const isPassive = mode === undefined ? isNothing(main) : mode.toLowerCase() !== 'active';
  return isPassive ? 0 : readTier(statement, POTENTIALS, '1, 2 (Moderate) or 3 (Extreme) if active, or else "passive"');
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
  if (named) return named;
  const years = Number(/^\d{1,5}(?!\d)/.exec(main)?.[0]);
  const [band] =
    BANDS.find(([, first]) => years >= first) ?? refuse(statement, `Did you mean ${AGES.nearest(main).name}?`);
  warn(statement.line, `Took an age of ${years} as ${AGES.nameOf(band)}, as for a human.`);
  return band;
}

export const readKind = (statement: Statement): 'PC' | 'NPC' =>
  KINDS.find(withoutRemarks(textOf(statement)).main) ?? refuse(statement, 'Write PC or NPC.');
