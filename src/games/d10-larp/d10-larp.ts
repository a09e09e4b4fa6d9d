import { diceRuleset, type InputsOf } from '../../engine/dice/dice-ruleset.js';
import { tableCommands } from '../../engine/dice/table-commands.js';
import { consent, contestedChallenge } from './contested-challenge.js';
import { events, type D10LarpEvent } from './events.js';
import { adjudicate, answerQuestion, beginRound, endRounds } from './narrator.js';
import { opposedChallenge } from './opposed-challenge.js';
import { acceptResult, retest } from './retest.js';
import { ruleTexts } from './rule-texts.js';
import { table, type HouseRules, type Sheet } from './sheet.js';
import { initialState, type D10LarpState, type Scene } from './state.js';
import { staticChallenge } from './static-challenge.js';
import { gauges, viewCharacter } from './view.js';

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
  commands,
  events,
  gauges,
  foreseeable,
  viewCharacter,
});
