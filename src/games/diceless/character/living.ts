import { firstRepeated } from '../../../engine/index.js';
import { refuse } from '../command.js';
import type { DicelessState } from '../state.js';
import { type Character, isDead } from './character.js';

/** These characters, each of whom must be alive and named once. */
export function theLiving(state: DicelessState, ids: readonly string[]): Character[] {
  const repeated = firstRepeated(ids);
  if (repeated !== undefined) refuse('table.references', `"${repeated}" is named twice.`);
  return ids.map((id) => alive(state, id));
}

export function alive(state: DicelessState, id: string): Character {
  const character = state.characters.get(id);
  if (isDead(character)) refuse('wounds.death', `${character.sheet.name} is dead.`);
  return character;
}

export const isAlive = (state: DicelessState, id: string): boolean => !isDead(state.characters.get(id));
