import type { Actor } from '../../../engine/index.js';
import { requireConsent } from '../character/consent.js';
import { effectNamed } from '../effects/effect.js';
import type { DicelessState } from '../state.js';
import { type Casting, targetsOf } from './casting.js';
import { majorSpells } from './index.js';

/* What `declare` and `castSpell` both do with a spell in their input. */

export const charactersInCasting = (spell: Casting | undefined): string[] =>
  spell ? [...targetsOf(spell), ...spell.channel.map(({ character }) => character)] : [];

export const isOpenCasting = ({ question, detectMagic, description, source, effect }: Casting): boolean =>
  (question ?? detectMagic ?? description ?? source ?? effect) === undefined;

/** A ward with no target is for its caster, and a lone target gets all the points. */
export function completeCasting(caster: string, spell: Casting): Casting {
  const rules = majorSpells[spell.name];
  const { most, points } = rules.aim(spell, true);
  const [first, second] = spell.targets;
  if (!first) return rules.defaultsToCaster && most > 0 ? { ...spell, targets: [{ character: caster }] } : spell;
  return second || points === undefined
    ? spell
    : { ...spell, targets: [{ character: first.character, points: first.points ?? points }] };
}

export function requireWillingTargets(state: DicelessState, caster: string, spell: Casting, actor: Actor): void {
  const { needsConsent } = majorSpells[spell.name];
  for (const target of targetsOf(spell)) {
    if (needsConsent && target !== caster) requireConsent(state.characters.get(target), needsConsent, actor, caster);
  }
}

export function authorizeCast(state: DicelessState, caster: string, spell: Casting, actor: Actor): void {
  requireWillingTargets(state, caster, spell, actor);
  if (spell.effect !== undefined) effectNamed(state, spell.effect, actor);
}
