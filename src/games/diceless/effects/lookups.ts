import { type Actor, noSuch } from '../../../engine/index.js';
import type { Character } from '../character/character.js';
import { sightOf } from '../character/sight.js';
import type { DicelessState } from '../state.js';
import { type Effect, type EffectKind, isKnownEffect } from './effect.js';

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
