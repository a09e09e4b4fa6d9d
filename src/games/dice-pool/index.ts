import { Map } from 'immutable';
import {
  basicHouseRules,
  diceRuleset,
  houseRulesQuery,
  type InputsOf,
  Register,
  tableCommands,
  viewBasics,
  withInputs,
} from '../../engine/index.js';
import { check, trivialAction } from './check.js';
import { type DicePoolEvent, events } from './events.js';
import * as input from './inputs.js';
import { dicePoolOdds } from './odds.js';
import { abandonProlongedCheck, continueProlongedCheck, prolongedCheck } from './prolonged-check.js';
import { resistedCheck } from './resisted-check.js';
import { ruleTexts } from './rule-texts.js';
import { DicePoolCharacter, type DicePoolState, type Efforts, HouseRules, type Sheet, table } from './sheet.js';

const shared = tableCommands<'DicePool', Sheet, HouseRules, Efforts>(table);

const commands = {
  createDicePoolCharacter: shared.createCharacter,
  dicePoolEditSheet: shared.editSheet,
  dicePoolRevealCharacter: shared.revealCharacter,
  dicePoolSetHouseRules: shared.setHouseRules,
  dicePoolCheck: check,
  dicePoolTrivialAction: trivialAction,
  dicePoolResistedCheck: resistedCheck,
  dicePoolProlongedCheck: prolongedCheck,
  dicePoolContinueProlongedCheck: continueProlongedCheck,
  dicePoolAbandonProlongedCheck: abandonProlongedCheck,
};

export type DicePoolInputs = InputsOf<typeof commands>;

export const dicePool = diceRuleset<DicePoolState, DicePoolEvent>(ruleTexts, {
  id: 'DICE_POOL',
  version: 1,
  initialState: { characters: Register.empty(), houseRules: { ...basicHouseRules, sides: 6 }, play: Map() },
  commands: withInputs(commands, {
    createDicePoolCharacter: input.CreateDicePoolCharacterInput,
    dicePoolEditSheet: input.DicePoolEditSheetInput,
    dicePoolRevealCharacter: input.DicePoolRevealCharacterInput,
    dicePoolSetHouseRules: input.DicePoolSetHouseRulesInput,
    dicePoolCheck: input.DicePoolCheckInput,
    dicePoolTrivialAction: input.DicePoolTrivialActionInput,
    dicePoolResistedCheck: input.DicePoolResistedCheckInput,
    dicePoolProlongedCheck: input.DicePoolProlongedCheckInput,
    dicePoolContinueProlongedCheck: input.DicePoolContinueProlongedCheckInput,
    dicePoolAbandonProlongedCheck: input.DicePoolAbandonProlongedCheckInput,
  }),
  houseRules: 'dicePoolSetHouseRules',
  character: DicePoolCharacter,
  queries: [
    dicePoolOdds,
    houseRulesQuery<DicePoolState>('DICE_POOL', {
      name: 'dicePoolHouseRules',
      route: 'GET /dice-pool/house-rules',
      output: HouseRules,
    }),
  ],
  events,
  gauges: [],
  diceIn(event) {
    if (event.type === 'DicePoolChecked') return event.faces.length;
    return event.type === 'DicePoolCheckResisted' ? Math.max(event.faces.length, event.opponentFaces.length) : 0;
  },
  viewCharacter(state, id, sight) {
    const basics = viewBasics('DICE_POOL', state, id, sight);
    return basics && { ...basics, prolongedCheck: state.play.get(id) ?? null };
  },
});
