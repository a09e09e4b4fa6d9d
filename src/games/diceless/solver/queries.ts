import type { z } from 'zod';
import {
  Choice,
  firstRepeated,
  type GameQuery,
  Id,
  invalid,
  MomentParameters,
  optional,
  Parameters,
  type Table,
  uphold,
  WHOLESALE_COST,
} from '../../../engine/index.js';
import { defineQuery } from '../define-query.js';
import { awaitedIn } from '../fight/awaiting.js';
import { fightNamed } from '../fight/lookups.js';
import type { DicelessState } from '../state.js';
import { type Duel, liveDuel, newDuel, type Pair } from './duels.js';
import { solve, verdictsOf } from './run-solver.js';
import { Condition, DuelSolution, FightSolution, Pairings, standingsIn } from './views.js';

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

function duelOf(table: Table<DicelessState>, pair: Pair, { condition }: ConditionParameters): Duel {
  const { state, sight } = table;
  for (const id of pair) table.character(id);
  return newDuel(state, pair, condition === 'FRESH', sight);
}

const WHO_MAY = 'For those who may see both sheets.';

export const solverQueries: readonly GameQuery<DicelessState>[] = [
  defineQuery({
    name: 'solveDuel',
    cost: WHOLESALE_COST,
    description: `Who wins a diceless duel under best play, and how. ${WHO_MAY}`,
    route: 'GET /solver/duel',
    input: DuelParameters,
    output: DuelSolution,
    run: (table, asked) =>
      solve(table, duelOf(table, [asked.character, asked.opponent], asked), () => Promise.resolve({})),
  }),
  defineQuery({
    name: 'solveFight',
    cost: WHOLESALE_COST,
    description: `Who wins a duel from where it stands, and what each legal move is worth. ${WHO_MAY}`,
    route: 'GET /solver/fights/{fight}',
    input: LiveParameters,
    output: FightSolution,
    run(table, { fight, character }) {
      const { state, sight } = table;
      const duel = liveDuel(state, fightNamed(state, fight), sight);
      const awaited = awaitedIn(duel.state, duel.state.fights.get(fight));
      if (character !== undefined && !awaited.includes(character))
        uphold({ rule: 'fight.order', message: `The fight is not waiting for "${character}".` });
      return solve(table, duel, async (solver) => ({ moves: await solver.moves(character ?? awaited[0] ?? '') }));
    },
  }),
  defineQuery({
    name: 'solvePairings',
    cost: WHOLESALE_COST,
    description: 'The result of a duel between each two of a roster. For those who may see all the sheets.',
    route: 'GET /solver/pairings',
    input: PairingsParameters,
    output: Pairings,
    async run(table, asked) {
      const { characters } = asked;
      const repeated = firstRepeated(characters);
      if (repeated !== undefined) throw invalid(`"${repeated}" is named twice.`, 'characters');
      const duels = characters.flatMap((character, place) =>
        characters
          .slice(place + 1)
          .map((opponent) => ({ character, opponent, duel: duelOf(table, [character, opponent], asked) })),
      );
      const pairings = await verdictsOf(table, duels);
      return { pairings, standings: standingsIn(characters, pairings) };
    },
  }),
];
