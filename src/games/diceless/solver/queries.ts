import type { z } from 'zod';
import { invalid } from '../../../engine/errors.js';
import type { Reading } from '../../../campaigns/reading/reading.js';
import { fightNamed } from '../command.js';
import { awaitedIn } from '../fight/awaiting.js';
import { liveDuel, newDuel, type Duel, type Pair } from './duels.js';
import { firstRepeated } from '../../../engine/lists.js';
import { uphold } from '../../../engine/commands/refusal.js';
import { ofDiceless } from '../reading.js';
import { found } from '../../../engine/commands/found.js';
import { MomentParameters } from '../../../engine/input/common-inputs.js';
import { Choice, Id, optional } from '../../../engine/input/fields.js';
import { Parameters } from '../../../engine/input/input-class.js';
import { campaignQuery, type Operation } from '../../../campaigns/operations/operation.js';
import { solve, verdictsOf } from './searches.js';
import { Condition, DuelSolution, FightSolution, Pairings, standingsIn } from './answers.js';

@Parameters()
class ConditionParameters extends MomentParameters {
  @Choice(Condition, 'How the characters enter the duel.', { default: 'FRESH' })
  condition!: z.infer<typeof Condition>;
}

@Parameters()
class DuelParameters extends ConditionParameters {
  @Id('One duellist, who declares first if their DEX is equal.')
  character!: string;

  @Id('The other.')
  opponent!: string;
}

@Parameters()
class PairingsParameters extends ConditionParameters {
  @Id('The roster. Of two with equal DEX, the earlier declares first.', { list: { min: 2, limit: 'pairedCharacters' } })
  characters!: string[];
}

@Parameters()
class LiveParameters extends MomentParameters {
  @Id('The fight. It must have two left standing.')
  fight!: string;

  @Id('Whose moves to rate. By default, the first whom the fight awaits.', optional)
  character?: string;
}

function duelOf(reading: Reading, pair: Pair, { condition }: ConditionParameters): Duel {
  const { state, sight } = ofDiceless(reading);
  for (const id of pair) found(reading.character(id), 'character', id);
  return newDuel(state, pair, condition === 'FRESH', sight);
}

const WHO_MAY = 'For those who may see both sheets.';

export const solverOperations: readonly Operation[] = [
  campaignQuery({
    name: 'solveDuel',
    description: `Who wins a diceless duel under best play, and how. ${WHO_MAY}`,
    route: 'GET /solver/duel',
    input: DuelParameters,
    output: DuelSolution,
    run: (reading, asked) =>
      solve(reading, duelOf(reading, [asked.character, asked.opponent], asked), () => Promise.resolve({})),
  }),
  campaignQuery({
    name: 'solveFight',
    description: `Who wins a duel from where it stands, and what each legal move is worth. ${WHO_MAY}`,
    route: 'GET /solver/fights/{fight}',
    input: LiveParameters,
    output: FightSolution,
    run(reading, { fight, character }) {
      const { state, sight } = ofDiceless(reading);
      const duel = liveDuel(state, fightNamed(state, fight), sight);
      const awaited = awaitedIn(duel.state, duel.state.fights.get(fight));
      if (character !== undefined && !awaited.includes(character))
        uphold({ rule: 'fight.order', message: `The fight is not waiting for "${character}".` });
      return solve(reading, duel, async (solver) => ({ moves: await solver.moves(character ?? awaited[0] ?? '') }));
    },
  }),
  campaignQuery({
    name: 'solvePairings',
    description: 'The result of a duel between each two of a roster. For those who may see all the sheets.',
    route: 'GET /solver/pairings',
    input: PairingsParameters,
    output: Pairings,
    async run(reading, asked) {
      const { characters } = asked;
      const repeated = firstRepeated(characters);
      if (repeated !== undefined) throw invalid(`"${repeated}" is named twice.`, 'characters');
      const duels = characters.flatMap((character, place) =>
        characters
          .slice(place + 1)
          .map((opponent) => ({ character, opponent, duel: duelOf(reading, [character, opponent], asked) })),
      );
      const pairings = await verdictsOf(reading, duels);
      return { pairings, standings: standingsIn(characters, pairings) };
    },
  }),
];
