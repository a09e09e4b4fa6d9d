import { z } from 'zod';
import { type Audience, characterRef, decimal, shape, type Sight, type Tally, whole } from '../../../engine/index.js';
import { resultFields } from './seen-events.js';

/* Points are not `whole`: a long campaign can total more than a GraphQL Int holds. */

const open = {
  fights: whole('Fights entered, whether or not they are over.'),
  ...resultFields,
  defeats: whole('Fights in which they fell.'),
  escapes: whole('Fights that they escaped from.'),
  yields: whole('Fights in which they yielded.'),
  hpDamageDealt: decimal('The HP that their hits really took.'),
  guardDamageDealt: decimal('The Guard that their hits really took. Disarming is no hit.'),
  preventedDamageDealt: decimal('The points of their hits that a skill kept off, or that never arrived.'),
  overkillDealt: decimal('The points of their hits that found nothing left to take, where the viewer sees that HP.'),
  hpDamageTaken: decimal('The HP that hits really took from them.'),
  guardDamageTaken: decimal('The Guard that hits really took from them.'),
  preventedDamageTaken: decimal('The points aimed at them that a skill kept off, or that never arrived.'),
  guardAdjusted: decimal("The Guard that a GM's rulings gave them, less what rulings took."),
  healingGiven: decimal(
    'The HP that they restored by spell, by ability or as a physician, where the viewer sees that HP.',
  ),
};

const health = {
  overkillTaken: decimal('The points of hits on them that found nothing left to take.'),
  witheringTaken: decimal('The HP that they lost to withering.'),
  otherHpLost: decimal('The HP that they lost to traps, hazards, channeling and death.'),
  hpAdjusted: decimal("The HP that a GM's rulings gave them, less what rulings took. Ruled withering is here."),
  healingReceived: decimal('The HP that spells, abilities, conditions and physicians restored to them.'),
  naturalHealing: decimal('The HP that time and rest restored to them.'),
};

const sheet = {
  sanitySpent: decimal('The temporary Sanity that they paid for spells.'),
  sanityLostToHorror: decimal('The temporary Sanity that horrors and hazards took.'),
  sanityAdjusted: decimal("The temporary Sanity that a GM's rulings gave them, less what rulings took."),
  permanentSanityLost: decimal('The permanent Sanity that they lost, other than by a ruling.'),
  permanentSanityAdjusted: decimal("The permanent Sanity that a GM's rulings gave them, less what rulings took."),
};

export type Figure = keyof (typeof open & typeof health & typeof sheet);

const orHidden = (fields: Record<string, z.ZodNumber>): Record<string, z.ZodNullable<z.ZodNumber>> =>
  Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, field.nullable()]));

export const CharacterStats = shape(
  'CharacterStats',
  "One character's totals. A total is null if the viewer may not see the HP or the Sanity that it is about.",
  { character: characterRef('The character.'), ...open, ...orHidden(health), ...orHidden(sheet) },
);

const FIGURES: readonly (readonly [Audience, readonly Figure[]])[] = [
  ['TABLE', z.object(open).keyof().options],
  ['HEALTH', z.object(health).keyof().options],
  ['SHEET', z.object(sheet).keyof().options],
];

export function characterStats(character: string, tally: Tally<Figure> | undefined, sight: Sight): object {
  const figures = FIGURES.flatMap(([audience, names]) => {
    const isSeen = audience === 'TABLE' || sight.sees(audience, character);
    return names.map((name) => [name, isSeen ? (tally?.[name] ?? 0) : null] as const);
  });
  return { character, ...Object.fromEntries(figures) };
}
