import { type Actor, identify, Sight, veil } from '../../../engine/index.js';
import type { DicelessState } from '../state.js';

export const hasOpenSheets = (state: DicelessState): boolean => state.houseRules.openSheets;

export const sightOf = (state: DicelessState, actor: Actor): Sight =>
  Sight.of({ identify, hasOpenSheets, veil }, actor, state);
