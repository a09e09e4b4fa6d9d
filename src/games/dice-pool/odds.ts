import { Choice, Odds, openQuery, Parameters, Whole } from '../../engine/index.js';
import { checkOdds, Needs, prolongedOdds, resistedOdds } from './judge.js';
import { numberOfChecks } from './prolonged-check.js';

@Parameters<DicePoolOddsParameters>({
  check: (given) =>
    given.opponentRank !== undefined && given.checks !== undefined
      ? { field: 'checks', message: 'A check is resisted or prolonged: give `opponentRank` or `checks`, not both.' }
      : undefined,
})
class DicePoolOddsParameters {
  @Whole('The rank after modifiers. Rank x is -1.', { limit: 'dice' }) rank!: number;
  @Whole("For a resisted check: the opponent's rank after modifiers.", { optional: true, limit: 'dice' })
  opponentRank?: number;
  @Whole('The sides of each die. 2 is a coin.', { default: 6, min: 2, limit: 'sides' }) sides!: number;
  @Whole('For a prolonged check: how many checks.', { ...numberOfChecks, optional: true }) checks?: number;
  @Choice(Needs, 'How many of those must pass.', { default: 'MOST' }) needs!: Needs;
}

export const dicePoolOdds = openQuery({
  name: 'dicePoolOdds',
  cost: 200,
  description: 'The exact odds of a plain, a resisted or a prolonged check in the dice pool game. It needs no token.',
  route: 'GET /v1/odds/dice-pool',
  input: DicePoolOddsParameters,
  output: Odds,
  run({ rank, opponentRank, sides, checks, needs }) {
    if (opponentRank !== undefined) return resistedOdds(rank, opponentRank, sides);
    return checks === undefined ? checkOdds(rank, sides) : prolongedOdds(rank, sides, { checks, needs });
  },
});
