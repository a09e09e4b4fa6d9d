import type { z } from 'zod';
import { choice, shape, type Sight, whole } from '../../../engine/index.js';
import { Attributes } from '../character/sheet.js';
import { SpellName } from '../spells/names.js';

export const EffectKind = choice(
  'EffectKind',
  'What a lasting effect is. An enchantment is the magic of an item or a place.',
  ['WARD', 'AREA_WARD', 'ILLUSION', 'CHANNEL', 'ATTUNEMENT', 'CHAOS_STORM', 'ENCHANTMENT'],
);
export type EffectKind = z.infer<typeof EffectKind>;

export const Grant = shape('SpellGrant', 'A spell that an item or a place lets its bearers cast.', {
  spell: SpellName,
  power: whole('The highest power at which it can be cast.'),
  usesPerDay: whole('How often a day, among all its bearers.'),
});
export type Grant = z.infer<typeof Grant>;

export const AttributeShifts = shape(
  'AttributeShifts',
  'What a curse or a blessing adds to each attribute.',
  Attributes.partial().shape,
);

export interface Effect {
  readonly id: string;
  readonly kind: EffectKind;
  readonly caster?: string;
  /** Those whom it is on: the warded, the donors, those in a storm, those who hold an item. */
  readonly bearers: readonly string[];
  /** The power of Chaos that unravels it. */
  readonly power: number;
  /** On the game clock. */
  readonly endsAt: number | null;
  readonly description?: string;
  readonly guard?: number;
  readonly name?: string;
  readonly grant?: Grant;
  readonly shifts?: Partial<Attributes>;
  readonly usesSpent: number;
}

/** An enchantment is known to its bearers, and a spell to those who know of its caster. */
export function isKnownEffect({ kind, caster, bearers }: Effect, sight: Sight): boolean {
  if (sight.isGm) return true;
  if (caster === undefined) return bearers.some((bearer) => sight.sees('OWNER', bearer));
  // Guard is there for all to see, so a ward shows even if its caster doesn't.
  return (kind === 'WARD' ? bearers : [caster]).some((character) => sight.knowsOf(character));
}
