import { diceRuleset, type InputsOf, tableCommands, withInputs } from '../../engine/index.js';
import * as challenge from './challenge-inputs.js';
import { consent, contestedChallenge } from './contested-challenge.js';
import { type D10LarpEvent, events } from './events.js';
import { adjudicate, answerQuestion, beginRound, endRounds } from './narrator.js';
import { d10LarpOdds } from './odds.js';
import { opposedChallenge } from './opposed-challenge.js';
import { d10LarpQueries } from './queries.js';
import { acceptResult, retest } from './retest.js';
import { ruleTexts } from './rule-texts.js';
import { type HouseRules, type Sheet, table } from './sheet.js';
import * as sheet from './sheet-inputs.js';
import { type D10LarpState, initialState, type Scene } from './state.js';
import { staticChallenge } from './static-challenge.js';
import { D10LarpCharacter, gauges, viewCharacter } from './view.js';

const shared = tableCommands<'D10Larp', Sheet, HouseRules, Scene>(table);

const commands = {
  createD10LarpCharacter: shared.createCharacter,
  d10LarpEditSheet: shared.editSheet,
  d10LarpRevealCharacter: shared.revealCharacter,
  d10LarpSetHouseRules: shared.setHouseRules,
  d10LarpStaticChallenge: staticChallenge,
  d10LarpOpposedChallenge: opposedChallenge,
  d10LarpContestedChallenge: contestedChallenge,
  d10LarpConsent: consent,
  d10LarpRetest: retest,
  d10LarpAcceptResult: acceptResult,
  d10LarpBeginRound: beginRound,
  d10LarpEndRounds: endRounds,
  d10LarpAnswerQuestion: answerQuestion,
  d10LarpAdjudicate: adjudicate,
};

export type D10LarpInputs = InputsOf<typeof commands>;

/** What a blow does rests on two sheets, and an attack reveals hidden NPCs: a player's dry run shows neither. */
function foreseeable(all: readonly D10LarpEvent[]): readonly D10LarpEvent[] {
  const odds = all.filter(({ type }) => type === 'OddsReckoned');
  return odds.length > 0 ? odds : all.slice(0, 1);
}

export const d10Larp = diceRuleset<D10LarpState, D10LarpEvent>(ruleTexts, {
  id: 'D10_LARP',
  version: 1,
  initialState,
  commands: withInputs(commands, {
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
  }),
  houseRules: 'd10LarpSetHouseRules',
  character: D10LarpCharacter,
  queries: [d10LarpOdds, ...d10LarpQueries],
  events,
  gauges,
  foreseeable,
  viewCharacter,
});
