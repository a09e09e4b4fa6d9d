import type { Actor } from '../../ruleset.js';
import { Sight, type Identity } from '../../sight.js';
import type { DicelessState } from '../state.js';

export function identify(state: DicelessState, id: string): Identity | undefined {
  const character = state.characters.find(id);
  if (!character) return undefined;
  const { name, kind, owner } = character.sheet;
  return { origin: character.origin, name, kind, owner, hidden: character.hidden };
}

export const hasOpenSheets = (state: DicelessState): boolean => state.houseRules.openSheets;

export const sightOf = (state: DicelessState, actor: Actor): Sight =>
  Sight.of({ identify, hasOpenSheets }, actor, state);
