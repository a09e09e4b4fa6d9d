import { hpOf } from '../character/character.js';
import type { Outcome } from '../command.js';
import { hasDeclared, standingIn, type Fight } from './fight.js';
import { defeat, endIfDecided } from './leaving.js';
import { awaitsDeclarations } from './legal-moves.js';
import { offersIn, type Offer } from './legal-reactions.js';
import { makeReaction } from './react.js';
import { resolveTurn } from './resolve-turn.js';

/** Gives one standing answer, if any applies, and says whether it did. */
function answerByHabit(outcome: Outcome, fight: Fight, offers: readonly Offer[]): boolean {
  for (const { reactor, reactions } of offers) {
    const { standingAnswers } = reactor.character;
    const always = reactions.find(({ reaction }) => standingAnswers[reaction] === 'ALWAYS');
    if (always ?? reactions.every(({ reaction }) => standingAnswers[reaction] === 'NEVER')) {
      makeReaction(outcome, fight, always ?? { character: reactor.id, reaction: 'PASS' });
      return true;
    }
  }
  return false;
}

/** Takes the fight as far as it can go without asking anyone. */
export function carryOn(outcome: Outcome, id: string): void {
  const current = (): Fight => outcome.state.fights.get(id);
  if (current().phase === 'OVER') return;

  // HP can be lost between declarations, as to a ruling. Whoever has declared still acts.
  for (const { character } of standingIn(current())) {
    if (hpOf(outcome.state.characters.get(character)) === 0 && !hasDeclared(current(), character))
      defeat(outcome, { fight: id, character });
  }
  if (endIfDecided(outcome, id) || awaitsDeclarations(outcome.state, current())) return;

  let offers = offersIn(outcome.state, current());
  while (answerByHabit(outcome, current(), offers)) offers = offersIn(outcome.state, current());
  if (offers.length === 0) resolveTurn(outcome, current());
  else if (current().phase === 'DECLARING')
    outcome.emit({ type: 'ReactionsAwaited', rule: 'fight.reactions', fight: id });
}
