import { d10Larp, type D10LarpInputs } from './d10-larp.js';
import { D10LarpCharacter } from './view.js';
import type { CommandInputs, Game } from '../../api/game.js';
import * as challenge from './challenge-inputs.js';
import { d10LarpOdds } from './odds.js';
import { d10LarpQueries } from './queries.js';
import * as sheet from './sheet-inputs.js';

const commands: CommandInputs<D10LarpInputs> = {
  createD10LarpCharacter: sheet.CreateD10LarpCharacterInput,
  d10LarpEditSheet: sheet.D10LarpEditSheetInput,
  d10LarpRevealCharacter: sheet.D10LarpRevealCharacterInput,
  d10LarpSetHouseRules: sheet.D10LarpSetHouseRulesInput,
  d10LarpStaticChallenge: challenge.D10LarpStaticChallengeInput,
  d10LarpOpposedChallenge: challenge.D10LarpOpposedChallengeInput,
  d10LarpContestedChallenge: challenge.D10LarpContestedChallengeInput,
  d10LarpConsent: challenge.D10LarpConsentInput,
  d10LarpRetest: challenge.D10LarpRetestInput,
  d10LarpAcceptResult: challenge.D10LarpAcceptResultInput,
  d10LarpBeginRound: challenge.D10LarpBeginRoundInput,
  d10LarpEndRounds: challenge.D10LarpEndRoundsInput,
  d10LarpAnswerQuestion: challenge.D10LarpAnswerQuestionInput,
  d10LarpAdjudicate: sheet.D10LarpAdjudicateInput,
};

export const d10LarpGame: Game = {
  ruleset: d10Larp,
  character: D10LarpCharacter,
  commands,
  houseRules: 'd10LarpSetHouseRules',
  operations: [d10LarpOdds, ...d10LarpQueries],
};
