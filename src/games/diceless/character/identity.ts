import { identify, veil } from '../../../engine/characters/character.js';
import type { Actor } from '../../../engine/game.js';
import { Sight } from '../../../engine/secrets/sight.js';
import type { DicelessState } from '../state.js';

export const hasOpenSheets = (state: DicelessState): boolean => state.houseRules.openSheets;

export const sightOf = (state: DicelessState, actor: Actor): Sight =>
  Sight.of({ identify, hasOpenSheets, veil }, actor, state);
