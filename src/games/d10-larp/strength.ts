import {
  CharacterInput,
  Choice,
  clamp,
  type Extra,
  findNamed,
  Flag,
  Input,
  no,
  optional,
  picked,
  sum,
  Text,
  TYPED_IN,
  upTo,
  Whole,
} from '../../engine/index.js';
import { SIDES, type Strength } from './judge.js';
import { refuse } from './rule-texts.js';
import type { Sheet, Weapon } from './sheet.js';
import { Attribute } from './words.js';

export const Face = (whose: string): PropertyDecorator =>
  Whole(`The face of ${whose} real die. ${TYPED_IN}`, { optional: true, min: 1, max: SIDES });

@Input("A defender's pool. A player who attacks someone else's character gives only its attribute and skill.")
export class D10LarpDefenseInput extends CharacterInput {
  @Choice(Attribute, 'The attribute of the pool.') attribute!: Attribute;
  @Text('The skill whose dots are added to it, and break a tie.', optional) skill?: string;
  @Whole('The sum of the bonuses that are not wildcards.', { default: 0 }) bonus!: number;
  @Whole('Wildcard bonuses. Their sum is held to 5 either way.', upTo(20)) wildcards!: readonly number[];
  @Whole(
    "In a physical challenge: what each further effect adds to the Exceptional comparison. Up to 4 is a wildcard, and more widens an attacker's threat range by one.",
    upTo(20),
  )
  effects!: readonly number[];
  @Face("the character's") face?: number;
}

@Input('A pool that can succeed exceptionally.')
export class D10LarpApproachInput extends D10LarpDefenseInput {
  @Text('In a mental or social challenge: the power on the sheet whose dots set the threat range.', optional)
  power?: string;
  @Flag('Whether a power or merit makes a success exceptional. That lands no called shot.', no)
  automaticExceptional!: boolean;
}

/** How a character goes about a challenge, on either side. */
export type Approach = D10LarpDefenseInput & Partial<D10LarpApproachInput>;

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

/** What an approach takes from the sheet, and does without if the sheet no longer has it. Its dice stay the same. */
export const aidsIn = <Side extends { readonly power?: string; readonly weapon?: string }>(side: Side): Extra<Side>[] =>
  picked(['power', 'weapon'] as const, (aid) => {
    const name = side[aid];
    return name === undefined ? undefined : { name, leftOutOf: (whole: Side) => ({ ...whole, [aid]: undefined }) };
  });
