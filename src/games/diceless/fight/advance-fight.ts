import { hpOf } from '../character/character.js';
import type { DicelessDraft } from '../command.js';
import { type Fight, hasDeclared, standingIn } from './fight.js';
import { defeat, endIfDecided } from './leaving.js';
import { awaitsDeclarations, isStalled } from './legal-moves.js';
import { type Offer, offersIn } from './legal-reactions.js';
import { makeReaction } from './react.js';
import { resolveTurn } from './resolve-turn.js';

/** Gives one standing answer, if any applies, and says whether it did. */
function giveStandingAnswer(draft: DicelessDraft, fight: Fight, offers: readonly Offer[]): boolean {
  for (const { reactor, reactions } of offers) {
    const { standingAnswers } = reactor.character;
    const always = reactions.find(({ reaction }) => standingAnswers[reaction] === 'ALWAYS');
    if (always ?? reactions.every(({ reaction }) => standingAnswers[reaction] === 'NEVER')) {
      makeReaction(draft, fight, always ?? { character: reactor.id, reaction: 'PASS' });
      return true;
    }
  }
  return false;
}

/** Takes the fight as far as it can go without asking anyone. */
export function advanceFight(draft: DicelessDraft, id: string): void {
  const current = (): Fight => draft.state.fights.get(id);
  if (current().phase === 'OVER') return;

  // HP can be lost between declarations, as to a ruling. Whoever has declared still acts.
  for (const { character } of standingIn(current())) {
    if (hpOf(draft.state.characters.get(character)) === 0 && !hasDeclared(current(), character))
      defeat(draft, { fight: id, character });
  }
  if (endIfDecided(draft, id) || awaitsDeclarations(draft.state, current()) || isStalled(draft.state, current()))
    return;

  let offers = offersIn(draft.state, current());
  while (giveStandingAnswer(draft, current(), offers)) offers = offersIn(draft.state, current());
  if (offers.length === 0) resolveTurn(draft, current());
  else if (current().phase === 'DECLARING')
    draft.emit({ type: 'ReactionsAwaited', rule: 'fight.reactions', fight: id });
}
