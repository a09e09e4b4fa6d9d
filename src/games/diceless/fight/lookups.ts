import { noSuch } from '../../../engine/index.js';
import { refuse } from '../command.js';
import type { DicelessState } from '../state.js';
import { type Fight, type Fighter, fighterIn } from './fight.js';

/** The fight that a character is in. The defeated stay in theirs until it ends. */
export function fightOf(state: DicelessState, character: string): Fight | undefined {
  const id = state.characters.find(character)?.fight;
  return id ? state.fights.get(id) : undefined;
}

export const isSparring = (state: DicelessState, character: string): boolean =>
  fightOf(state, character)?.sparring === true;

export function findFighter(state: DicelessState, character: string): Fighter | undefined {
  const fight = fightOf(state, character);
  return fight && fighterIn(fight, character);
}

export function fightNamed(state: DicelessState, id: string): Fight {
  const fight = state.fights.find(id);
  if (!fight) throw noSuch('fight', id);
  return fight;
}

export function openFight(state: DicelessState, id: string): Fight {
  const fight = fightNamed(state, id);
  if (fight.phase === 'OVER') refuse('fight.end', `The fight "${id}" is over.`);
  return fight;
}
