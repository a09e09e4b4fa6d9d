import { Map } from 'immutable';
import { buildGame } from '../../engine/index.js';
import { check, trivialAction } from './check.js';
import { type DicePoolEvent, events } from './events.js';
import { dicePoolOdds } from './odds.js';
import { abandonProlongedCheck, continueProlongedCheck, prolongedCheck } from './prolonged-check.js';
import { resistedCheck } from './resisted-check.js';
import { ruleTexts } from './rule-texts.js';
import {
  DicePoolHouseRulesInput,
  DicePoolSheetInput,
  objectionTo,
  ProlongedCheck,
  shownHouseRules,
  shownSheet,
} from './sheet.js';

export const dicePool = buildGame({
  id: 'DICE_POOL',
  name: 'dice pool',
  version: 1,
  rollsDice: true,
  rules: ruleTexts,
  sheet: DicePoolSheetInput,
  shownSheet,
  objectionTo,
  houseRules: DicePoolHouseRulesInput,
  shownHouseRules,
  play: Map<string, ProlongedCheck>(),
  events,
  commands: {
    dicePoolCheck: check,
    dicePoolTrivialAction: trivialAction,
    dicePoolResistedCheck: resistedCheck,
    dicePoolProlongedCheck: prolongedCheck,
    dicePoolContinueProlongedCheck: continueProlongedCheck,
    dicePoolAbandonProlongedCheck: abandonProlongedCheck,
  },
  queries: [dicePoolOdds],
  diceIn(event: DicePoolEvent) {
    if (event.type === 'DicePoolChecked') return event.faces.length;
    return event.type === 'DicePoolCheckResisted' ? Math.max(event.faces.length, event.opponentFaces.length) : 0;
  },
  vocabulary: {
    words: {
      DicePoolChecked: 'check',
      DicePoolCheckResisted: 'check',
      DicePoolTrivialActionTried: 'trivial feat',
      DicePoolProlongedCheckEnded: 'long effort',
      DicePoolProlongedCheckAdvanced: null,
      prolongedCheck: 'long effort',
    },
    // All that play leaves behind is in a character's view.
    topics: [],
  },
  shownCondition: { prolongedCheck: ProlongedCheck.nullable() },
  viewCondition: (state, id) => ({ prolongedCheck: state.play.get(id) ?? null }),
});
