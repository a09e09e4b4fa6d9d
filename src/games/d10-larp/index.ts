import { buildGame } from '../../engine/index.js';
import { consent, contestedChallenge } from './contested-challenge.js';
import { type D10LarpEvent, events } from './events.js';
import { adjudicate, answerQuestion, beginRound, endRounds } from './narrator.js';
import { d10LarpOdds } from './odds.js';
import { opposedChallenge } from './opposed-challenge.js';
import { d10LarpQueries } from './queries.js';
import { acceptResult, retest } from './retest.js';
import { ruleTexts } from './rule-texts.js';
import { D10LarpHouseRulesInput, objectionTo, shownHouseRules, shownSheet } from './sheet.js';
import { D10LarpSheetInput } from './sheet-input.js';
import { firstScene } from './state.js';
import { staticChallenge } from './static-challenge.js';
import { gauges, shownCondition, viewCondition } from './view.js';
import { vocabulary } from './vocabulary.js';

/** What a blow does rests on two sheets, and an attack reveals hidden NPCs: a player's dry run shows neither. */
function foreseeable(all: readonly D10LarpEvent[]): readonly D10LarpEvent[] {
  const odds = all.filter(({ type }) => type === 'OddsReckoned');
  return odds.length > 0 ? odds : all.slice(0, 1);
}

export const d10Larp = buildGame({
  id: 'D10_LARP',
  name: 'd10 LARP',
  version: 2,
  rollsDice: true,
  rules: ruleTexts,
  sheet: D10LarpSheetInput,
  shownSheet,
  objectionTo,
  editsKeep: 'damage and spent Willpower',
  houseRules: D10LarpHouseRulesInput,
  shownHouseRules,
  play: firstScene,
  events,
  commands: {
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
  },
  queries: [d10LarpOdds, ...d10LarpQueries],
  gauges,
  vocabulary,
  foreseeable,
  shownCondition,
  viewCondition,
});
