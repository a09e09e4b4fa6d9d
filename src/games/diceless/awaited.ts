import type { Awaited, Sight } from '../../engine/index.js';
import { awaitedSeen } from './fight/view.js';
import { challengesSeen } from './prompts.js';
import type { DicelessState } from './state.js';

/** Those whose move it is in a fight, and then those who have a challenge to answer. */
export function* awaited(state: DicelessState, sight: Sight): Generator<Awaited> {
  for (const id of state.openFights) {
    const fight = state.fights.get(id);
    const command = fight.phase === 'REACTING' ? 'react' : 'declare';
    for (const character of awaitedSeen(state, fight, sight)) yield { character, fight: id, command };
  }
  for (const { opponent } of challengesSeen(state, sight))
    yield { character: opponent, fight: null, command: 'acceptChallenge' };
}
