import { answerOffer, defend } from './answer-challenge.js';
import { consent } from './consent.js';
import { contestedChallenge } from './contested-challenge.js';
import { adjudicate, answerQuestion, beginRound, endRounds } from './narrator.js';
import { opposedChallenge } from './opposed-challenge.js';
import { putChallenge, withdrawChallenge } from './put-challenge.js';
import { acceptResult, retest } from './retest.js';
import { staticChallenge } from './static-challenge.js';

export const commands = {
  d10LarpStaticChallenge: staticChallenge,
  d10LarpOpposedChallenge: opposedChallenge,
  d10LarpContestedChallenge: contestedChallenge,
  d10LarpConsent: consent,
  d10LarpPutChallenge: putChallenge,
  d10LarpDefend: defend,
  d10LarpAnswerOffer: answerOffer,
  d10LarpWithdrawChallenge: withdrawChallenge,
  d10LarpRetest: retest,
  d10LarpAcceptResult: acceptResult,
  d10LarpBeginRound: beginRound,
  d10LarpEndRounds: endRounds,
  d10LarpAnswerQuestion: answerQuestion,
  d10LarpAdjudicate: adjudicate,
};
