import { Map } from 'immutable';
import { diceRuleset, type InputsOf } from '../../engine/dice/dice-ruleset.js';
import { basicHouseRules } from '../../engine/dice/state.js';
import { tableCommands } from '../../engine/dice/table-commands.js';
import { viewBasics } from '../../engine/dice/view.js';
import { Register } from '../../engine/register.js';
import { check, trivialAction } from './check.js';
import { events, type DicePoolEvent } from './events.js';
import { abandonProlongedCheck, continueProlongedCheck, prolongedCheck } from './prolonged-check.js';
import { resistedCheck } from './resisted-check.js';
import { ruleTexts } from './rule-texts.js';
import { table, type DicePoolState, type Efforts, type HouseRules, type Sheet } from './sheet.js';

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
  commands,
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
