import type { z } from 'zod';
import { type Actor, choice, noSuch, shape, type Sight, sum, whole } from '../../../engine/index.js';
import type { Character } from '../character/character.js';
import { sightOf } from '../character/identity.js';
import { Attributes } from '../character/sheet.js';
import type { DicelessState } from '../state.js';
import { SpellName } from '../words.js';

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

/** The effect with this id. One that the actor doesn't know of is refused as if there were none. */
export function effectNamed(state: DicelessState, id: string, actor?: Actor): Effect {
  const effect = state.effects.get(id);
  if (!effect || (actor && !isKnownEffect(effect, sightOf(state, actor)))) throw noSuch('lasting effect', id);
  return effect;
}

function effectsOfKind(state: DicelessState, character: Character, kind: EffectKind): Effect[] {
  const effects = [];
  for (const id of character.effects) {
    const effect = state.effects.get(id);
    if (effect?.kind === kind) effects.push(effect);
  }
  return effects;
}

export const effectsOn = (state: DicelessState, bearer: Character, kind: EffectKind): Effect[] =>
  effectsOfKind(state, bearer, kind).filter(({ bearers }) => bearers.includes(bearer.id));

export const effectsBy = (state: DicelessState, caster: Character, kind: EffectKind): Effect[] =>
  effectsOfKind(state, caster, kind).filter((effect) => effect.caster === caster.id);

/** The attributes that tests and the order of a turn read. A skill's requirements read the sheet's own. */
export function attributesOf(state: DicelessState, character: Character): Attributes {
  const { attributes } = character.sheet;
  const enchantments = character.effects.length > 0 ? effectsOn(state, character, 'ENCHANTMENT') : undefined;
  return enchantments?.length ? shiftedBy(enchantments, attributes) : attributes;
}

function shiftedBy(enchantments: readonly Effect[], attributes: Attributes): Attributes {
  const shifted = (key: keyof Attributes): number =>
    attributes[key] + sum(enchantments.map(({ shifts }) => shifts?.[key] ?? 0));
  return {
    str: shifted('str'),
    dex: shifted('dex'),
    con: shifted('con'),
    int: shifted('int'),
    wis: shifted('wis'),
    cha: shifted('cha'),
  };
}

export function changeEffect(
  state: DicelessState,
  id: string,
  change: (effect: Effect) => Partial<Effect>,
): DicelessState {
  const effect = state.effects.get(id);
  return effect ? { ...state, effects: state.effects.set(id, { ...effect, ...change(effect) }) } : state;
}
