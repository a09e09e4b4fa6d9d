import { identify, veil } from '../../character.js';
import type { Actor } from '../../ruleset.js';
import { Sight } from '../../sight.js';
import type { DicelessState } from '../state.js';

export const hasOpenSheets = (state: DicelessState): boolean => state.houseRules.openSheets;

export const sightOf = (state: DicelessState, actor: Actor): Sight =>
  Sight.of({ identify, hasOpenSheets, veil }, actor, state);
