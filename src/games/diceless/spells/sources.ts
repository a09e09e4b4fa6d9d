import { distinct } from '../../../engine/index.js';
import { type Character, spellsLeftOf } from '../character/character.js';
import { effectsBy, effectsOn } from '../effects/lookups.js';
import type { DicelessState } from '../state.js';
import type { SpellName } from './names.js';

/** Where a caster has a spell from. */
export interface Source {
  /** The enchantment that grants it; none for the caster's own. */
  readonly id?: string;
  readonly highestPower: number;
  readonly usesLeft: number;
  /** Everyone who draws on those uses. */
  readonly users: readonly string[];
}

export function sourcesOf(state: DicelessState, caster: Character, spell: SpellName): Source[] {
  const { majorSpells, magicalPotential } = caster.sheet;
  const own = majorSpells.includes(spell)
    ? [{ highestPower: magicalPotential, usesLeft: spellsLeftOf(caster), users: [caster.id] }]
    : [];
  const granted = effectsOn(state, caster, 'ENCHANTMENT').flatMap(({ id, grant, usesSpent, bearers }) =>
    grant?.spell === spell
      ? { id, highestPower: grant.power, usesLeft: grant.usesPerDay - usesSpent, users: bearers }
      : [],
  );
  return [...own, ...granted];
}

export function spellsKnownTo(state: DicelessState, caster: Character): SpellName[] {
  return distinct([
    ...caster.sheet.majorSpells,
    ...effectsOn(state, caster, 'ENCHANTMENT').flatMap(({ grant }) => grant?.spell ?? []),
  ]);
}

/** Everyone who shares a granted spell's uses with this character. */
export const fellowUsersOf = (state: DicelessState, character: Character): string[] =>
  effectsOn(state, character, 'ENCHANTMENT').flatMap(({ grant, bearers }) => (grant ? bearers : []));

/** Those whose HP can pay for the caster's next spell. */
export function donorsOf(state: DicelessState, caster: Character): string[] {
  return distinct(
    [...effectsBy(state, caster, 'CHANNEL'), ...effectsBy(state, caster, 'ATTUNEMENT')].flatMap(
      ({ bearers }) => bearers,
    ),
  );
}
