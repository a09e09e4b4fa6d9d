import { Refusal } from '../../src/engine/commands/refusal.js';
import { play } from '../../src/engine/timeline/resolve.js';
import { Random } from '../diceless/random.js';
import { stampOf } from '../diceless/table.js';
import { gameOf } from '../support/games.js';
import { d10LarpInputs, dicePoolInputs, skillDieInputs } from './random-inputs.js';
import { creators } from './sheets.js';
import { ANN, BOB, commandOf, DiceTable, GM } from './table.js';

const SMALLEST_CAST = 4;

function isAccepted(ruleset, state, command, actor) {
  try {
    play(gameOf(ruleset), state, command, actor, { ...stampOf(0, actor), seed: 'any' });
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** `likelier` says how much likelier than any other command some are. */
function gameAtRandom(ruleset, inputsFor, likelier) {
  const weights = {
    ...Object.fromEntries(Object.keys(gameOf(ruleset).commands).map((name) => [name, 1])),
    ...likelier,
  };
  return {
    ruleset,
    /** A command that the rules accept in this state, and who gives it. */
    nextStep(state, random) {
      for (;;) {
        const name = state.characters.size < SMALLEST_CAST ? creators[ruleset][0] : random.weighted(weights);
        const command = commandOf(ruleset, name, inputsFor(state, random)[name]());
        const actor = random.some([GM, ANN, BOB], 3).find((actor) => isAccepted(ruleset, state, command, actor));
        if (actor) return { command, actor };
      }
    },
  };
}

export const diceGames = [
  gameAtRandom('SKILL_DIE', skillDieInputs, { skillDieTest: 6, skillDieOpposedTest: 5 }),
  gameAtRandom('DICE_POOL', dicePoolInputs, {
    dicePoolCheck: 5,
    dicePoolResistedCheck: 5,
    dicePoolProlongedCheck: 3,
    dicePoolContinueProlongedCheck: 8,
  }),
  gameAtRandom('D10_LARP', d10LarpInputs, {
    d10LarpStaticChallenge: 3,
    d10LarpOpposedChallenge: 12,
    d10LarpContestedChallenge: 20,
    d10LarpConsent: 14,
    d10LarpPutChallenge: 8,
    d10LarpDefend: 3,
    d10LarpAnswerOffer: 15,
    createD10LarpCharacter: 3,
    d10LarpRevealCharacter: 8,
    d10LarpRetest: 8,
    d10LarpAcceptResult: 4,
    d10LarpBeginRound: 3,
    d10LarpEndRounds: 0.5,
  }),
];

/** Plays so many random commands at a new table. */
export function playAtRandom({ ruleset, nextStep }, seed, length) {
  const [table, random] = [new DiceTable(ruleset), new Random(seed)];
  while (table.entries.length < length) {
    const { command, actor } = nextStep(table.state, random);
    table.do(command.name, command.input, actor);
  }
  return table;
}
