import type { Awaited, Sight } from '../../engine/index.js';
import { type D10LarpState, statedAttackOf } from './state.js';
import { isSeen, openResultsSeen } from './view.js';
import { canBeMet } from './waiting.js';

/** Those who have a challenge to meet or an offer to answer, and then those whose loss is still open. */
export function* awaited(state: D10LarpState, sight: Sight): Generator<Awaited> {
  for (const put of state.play.waiting.values()) {
    if (!isSeen({ ...put, secret: false }, sight) || !canBeMet(state, put)) continue;
    const { character, opponent } = put;
    yield statedAttackOf(state, opponent, character)
      ? { character, fight: null, command: 'd10LarpAnswerOffer' }
      : { character: opponent, fight: null, command: 'd10LarpDefend' };
  }
  for (const { losers } of openResultsSeen(state, sight))
    for (const character of losers) yield { character, fight: null, command: 'd10LarpAcceptResult' };
}
