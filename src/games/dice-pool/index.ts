import { dicePool, type DicePoolInputs } from './dice-pool.js';
import { DicePoolCharacter, HouseRules } from './sheet.js';
import { houseRulesQuery } from '../../engine/dice/queries.js';
import type { CommandInputs, Game } from '../../api/game.js';
import * as inputs from './inputs.js';
import { dicePoolOdds } from './odds.js';

const commands: CommandInputs<DicePoolInputs> = {
  createDicePoolCharacter: inputs.CreateDicePoolCharacterInput,
  dicePoolEditSheet: inputs.DicePoolEditSheetInput,
  dicePoolRevealCharacter: inputs.DicePoolRevealCharacterInput,
  dicePoolSetHouseRules: inputs.DicePoolSetHouseRulesInput,
  dicePoolCheck: inputs.DicePoolCheckInput,
  dicePoolTrivialAction: inputs.DicePoolTrivialActionInput,
  dicePoolResistedCheck: inputs.DicePoolResistedCheckInput,
  dicePoolProlongedCheck: inputs.DicePoolProlongedCheckInput,
  dicePoolContinueProlongedCheck: inputs.DicePoolContinueProlongedCheckInput,
  dicePoolAbandonProlongedCheck: inputs.DicePoolAbandonProlongedCheckInput,
};

export const dicePoolGame: Game = {
  ruleset: dicePool,
  character: DicePoolCharacter,
  commands,
  houseRules: 'dicePoolSetHouseRules',
  operations: [
    dicePoolOdds,
    houseRulesQuery(dicePool, { name: 'dicePoolHouseRules', route: 'GET /dice-pool/house-rules', output: HouseRules }),
  ],
};
