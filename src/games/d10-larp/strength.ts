import { clamp, findNamed, sum } from '../../engine/index.js';
import { SIDES, type Strength } from './judge.js';
import { refuse } from './rule-texts.js';
import type { Sheet, Weapon } from './sheet.js';
import type { Attribute } from './words.js';

/** How a character goes about a challenge. */
export interface Approach {
  readonly character: string;
  readonly attribute: Attribute;
  readonly skill?: string;
  readonly bonus: number;
  readonly wildcards: readonly number[];
  /** What each effect would add to the parent game's Exceptional comparison. */
  readonly effects: readonly number[];
  readonly power?: string;
  readonly automaticExceptional?: boolean;
  /** The face of a real die. */
  readonly face?: number;
}

/** What the character is doing: a static challenge, an attack, or a defense. */
export type Stance = 'STATIC' | 'ATTACK' | 'DEFENSE';

const WILDCARD_CAP = 5;
const GREAT_EFFECT = 5;
export const WIDEST_THREAT_RANGE = 8;

export function wideningBy(dots: number): number {
  if (dots >= 5) return 2;
  return dots >= 3 ? 1 : 0;
}

export const poolWith = (pool: number, wildcards: readonly number[]): number =>
  pool + clamp(sum(wildcards), -WILDCARD_CAP, WILDCARD_CAP);

/** The dots that set the threat range, before any effect widens it. */
function threatDots(sheet: Sheet, { attribute, power }: Approach, stance: Stance, skillDots: number): number {
  if (power === undefined) return sheet.stockRating || (stance === 'STATIC' ? skillDots : 0);
  if (attribute === 'PHYSICAL')
    refuse('d10.threat-range', 'A power sets the threat range of a mental or social challenge only.');
  const known = findNamed(sheet.powers, power);
  if (!known) refuse('d10.threat-range', `${sheet.name} has no power named "${power}".`);
  return sheet.stockRating || known.dots;
}

function greatEffects(sheet: Sheet, { attribute, effects }: Approach, stance: Stance, weapon?: Weapon): number {
  if (attribute !== 'PHYSICAL') return 0;
  const own =
    stance === 'ATTACK' ? [sheet.potence >= 3, sheet.celerity >= 2, weapon?.qualities.includes('DEADLY')] : [];
  return [...own, ...effects.map((effect) => effect >= GREAT_EFFECT)].filter(Boolean).length;
}

export function strengthOf(sheet: Sheet, approach: Approach, stance: Stance, weapon?: Weapon): Strength {
  const { attribute, skill, bonus, wildcards, effects, automaticExceptional = false } = approach;
  if (effects.length > 0 && attribute !== 'PHYSICAL')
    refuse('d10.threat-range', 'Effects on the Exceptional comparison count in physical challenges only.');
  const { physical, social, mental } = sheet.attributes;
  const dots = findNamed(sheet.skills, skill)?.dots ?? 0;
  const base = { PHYSICAL: physical, SOCIAL: social, MENTAL: mental }[attribute] + dots + bonus;
  const widening =
    wideningBy(threatDots(sheet, approach, stance, dots)) + greatEffects(sheet, approach, stance, weapon);
  return {
    pool: poolWith(base, [...wildcards, ...effects.filter((effect) => effect < GREAT_EFFECT)]),
    dots,
    threatRange: stance === 'DEFENSE' ? SIDES : Math.max(WIDEST_THREAT_RANGE, SIDES - widening),
    automaticExceptional,
  };
}
