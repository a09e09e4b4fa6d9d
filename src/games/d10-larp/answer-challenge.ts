import {
  authorizeTypedIn,
  CharacterInput,
  Flag,
  Id,
  Input,
  optional,
  requireControl,
  sheetOf,
} from '../../engine/index.js';
import { requireAble, spendAction } from './begin.js';
import { requireOwnWord } from './consent.js';
import { rollContested, useConsent } from './contested-challenge.js';
import type { D10LarpCommand } from './events.js';
import { awaitRetests, partiesTo } from './open-result.js';
import { rollOpposed, squareUp } from './opposed-challenge.js';
import { refuse } from './rule-texts.js';
import { partOf, statedAttackOf } from './state.js';
import { D10LarpDefenseInput } from './strength.js';
import { forWaiting, waitingFor } from './waiting.js';

const rule = 'd10.contested';

@Input('Names the pool with which a character meets a challenge that waits, and rolls it. A dry run gives the odds.')
class D10LarpDefendInput extends D10LarpDefenseInput {
  @Id('The challenge. By default, the oldest that waits for the character.', optional) challenge?: string;
}

const forDefender = forWaiting('DEFENDER');

export const defend: D10LarpCommand<D10LarpDefendInput> = {
  input: D10LarpDefendInput,
  ...forDefender,
  complete: (input, origin, state) => ({
    ...forDefender.complete(input, origin, state),
    face: input.face ?? origin.amends?.face,
  }),
  authorize(state, input, actor) {
    requireControl(actor, sheetOf(state, input.character));
    authorizeTypedIn(state, actor, input.character, input.face);
    awaitRetests(state, partiesTo(waitingFor('DEFENDER', state, input)), actor);
  },
  isReadable: ({ character }, sight) => sight.sees('SHEET', character),
  decide(draft, input) {
    const waiting = waitingFor('DEFENDER', draft.state, input);
    const { character, opponent } = waiting;
    squareUp(draft, character, opponent);
    // Whoever defends has thought better of the contest that they offered.
    if (statedAttackOf(draft.state, opponent, character))
      draft.emit({ type: 'D10LarpConsentChanged', rule, character: opponent, opponent: character, given: false });
    rollOpposed(draft, waiting, input);
  },
};

@Input("The attacker's answer to a defender who has offered a contest. A dry run of accepting gives the odds.")
class D10LarpAnswerOfferInput extends CharacterInput {
  @Flag('True rolls the two stated attacks against each other. False leaves the defender to name a pool.')
  accepted!: boolean;
  @Id('The challenge. By default, the one that the character has put.', optional) challenge?: string;
}

export const answerOffer: D10LarpCommand<D10LarpAnswerOfferInput> = {
  input: D10LarpAnswerOfferInput,
  ...forWaiting('ATTACKER'),
  authorize(state, input, actor) {
    requireControl(actor, sheetOf(state, input.character));
    if (!input.accepted) return;
    requireOwnWord(state, input.character, actor);
    awaitRetests(state, partiesTo(waitingFor('ATTACKER', state, input)), actor);
  },
  isReadable: () => true,
  decide(draft, input) {
    const waiting = waitingFor('ATTACKER', draft.state, input);
    const { challenge, character, opponent } = waiting;
    const counter = statedAttackOf(draft.state, opponent, character);
    if (!counter) refuse(rule, `${sheetOf(draft.state, opponent).name} has offered no contest this round.`);
    if (!input.accepted) {
      draft.emit({ type: 'D10LarpContestDeclined', rule, challenge, character, opponent });
      return;
    }
    squareUp(draft, character, opponent);
    if (!partOf(draft.state, character).hasPutChallenge) spendAction(draft, character);
    useConsent(draft, character, opponent);
    requireAble(draft, opponent);
    spendAction(draft, opponent);
    useConsent(draft, opponent, character);
    rollContested(draft, waiting, counter);
  },
};
