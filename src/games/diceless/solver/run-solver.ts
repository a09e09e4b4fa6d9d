import { overLimit, type Table } from '../../../engine/index.js';
import type { DicelessState } from '../state.js';
import type { Duel } from './duels.js';
import { TooManyPositions } from './search.js';
import { type DuelResult, type Line, Solver } from './solver.js';

/** Nothing, if the search runs out of positions. */
function withinBudget<Answer>(table: Table<DicelessState>, search: () => Promise<Answer>): Promise<Answer | undefined> {
  return table.search(search).catch((error: unknown) => {
    if (error instanceof TooManyPositions) return undefined;
    throw error;
  });
}

/** A duel's result and its line of best play, with whatever `more` asks of the same search. */
export async function solve<More>(
  table: Table<DicelessState>,
  duel: Duel,
  more: (solver: Solver) => Promise<More>,
): Promise<DuelResult & Line & More & { positions: number }> {
  const { limits, pause } = table;
  const solver = new Solver(duel, { positions: limits.get('solverPositions'), pause });
  const answer = await withinBudget(table, async () => ({
    ...(await solver.verdict()),
    ...(await solver.line()),
    ...(await more(solver)),
  }));
  if (!answer) throw overLimit('LIMIT_REACHED', limits, 'solverPositions', 'That duel is too large to solve.');
  return { ...answer, positions: solver.positions };
}

/** One duel at a time, so that a table takes turns with other searches. One that is too large spoils no other. */
export async function verdictsOf<Pairing extends { readonly duel: Duel }>(
  table: Table<DicelessState>,
  pairings: readonly Pairing[],
): Promise<(Omit<Pairing, 'duel'> & DuelResult & { isSolved: boolean })[]> {
  const { limits, pause } = table;
  const verdicts = [];
  let left = limits.get('pairingPositions');
  for (const { duel, ...pairing } of pairings) {
    const solver = new Solver(duel, { positions: Math.min(left, limits.get('solverPositions')), pause });
    const verdict = await withinBudget(table, () => solver.verdict());
    left -= solver.positions;
    verdicts.push({ ...pairing, isSolved: verdict !== undefined, ...(verdict ?? { winner: null, turns: null }) });
  }
  return verdicts;
}
