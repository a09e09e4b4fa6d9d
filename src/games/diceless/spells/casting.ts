import type { z } from 'zod';
import {
  characterRef,
  flag,
  identifier,
  listOf,
  type NameOf,
  namesOf,
  shape,
  spelledOut,
  text,
  whole,
} from '../../../engine/index.js';
import { Distance } from '../enums.js';
import { SpellName } from './names.js';

const SpellTarget = shape('SpellTarget', 'Someone whom a spell is aimed at.', {
  character: characterRef('The target.'),
  points: whole('Their share of a Damage or Healing spell.').optional(),
});

const Donation = shape('Donation', 'HP that is channeled into a spell.', {
  character: characterRef('The donor.'),
  points: whole('How many HP.'),
});
export type Donation = z.infer<typeof Donation>;

export const Casting = shape('Casting', 'A major spell as its caster means it.', {
  name: SpellName,
  power: whole('From 1 to 3. A speciality has none.').optional(),
  special: flag("Whether it is the spell's speciality."),
  targets: listOf(SpellTarget, 'Whom it is aimed at.'),
  channel: listOf(Donation, 'Who pays for it with HP.'),
  source: identifier('The enchantment that grants it.').optional(),
  effect: identifier('The lasting effect that Chaos is to unravel.').optional(),
  question: text('What a Divination asks.').optional(),
  detectMagic: flag('Whether a Divination looks for magic.').optional(),
  distance: Distance.optional(),
  waypoint: text('Where a Transportation goes.').optional(),
  description: text("What it looks like or acts on, in the caster's words.").optional(),
});
export type Casting = Readonly<z.infer<typeof Casting>>;

export const POWERS = [1, 2, 3];
export const HIGHEST_POWER = 3;
const SPECIALITY_POWER = 10;

export const powerOf = ({ special, power = 1 }: Casting): number => (special ? SPECIALITY_POWER : power);

export const targetsOf = ({ targets }: Casting): string[] => targets.map(({ character }) => character);

export const spellTold = (spell: SpellName, power: number): string =>
  power === SPECIALITY_POWER ? `the speciality of ${spelledOut(spell)}` : `${spelledOut(spell)} at power ${power}`;

/** " on Ann and Bob" */
export function aimTold(user: string, targets: readonly string[], nameOf: NameOf): string {
  const named = (id: string): string => (id === user ? 'themself' : nameOf(id));
  return targets.some((id) => id !== user) ? ` on ${namesOf(targets, named)}` : '';
}
