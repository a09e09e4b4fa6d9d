import type { DicelessState } from '../state.js';
import type { Fight } from './fight.js';
import { yetToDeclare } from './legal-moves.js';
import { offersIn } from './legal-reactions.js';

/** Who may move now. */
export function awaitedIn(state: DicelessState, fight: Fight): string[] {
  if (fight.phase === 'REACTING') return offersIn(state, fight).map(({ reactor }) => reactor.id);
  const undeclared = yetToDeclare(state, fight).map(({ id }) => id);
  return state.houseRules.declarationOrder === 'FREE' ? undeclared : undeclared.slice(0, 1);
}
