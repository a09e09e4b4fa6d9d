import PQueue from 'p-queue';
import { breathe } from '../../../campaigns/yield-to-others.js';
import { overLimit } from '../../../engine/errors.js';
import type { Reading } from '../../../campaigns/reading/reading.js';
import type { Campaign } from '../../../campaigns/log/campaign.js';
import type { Duel } from './duels.js';
import { TooManyPositions } from './search.js';
import { Solver, type Line, type Verdict } from './solve.js';

/** A search holds its positions in memory, so only so many run at once. */
const searches = new PQueue({ concurrency: 2 });

/** A campaign's searches wait for each other first, so that it can't keep other campaigns waiting behind them all. */
const turns = new WeakMap<Campaign, PQueue>();

/** Nothing, if the search runs out of positions. */
function attempt<Answer>(campaign: Campaign, search: () => Promise<Answer>): Promise<Answer | undefined> {
  const own = turns.get(campaign) ?? new PQueue({ concurrency: 1 });
  turns.set(campaign, own);
  const options = { throwOnTimeout: true } as const;
  return own
    .add(() => searches.add(search, options), options)
    .catch((error: unknown) => {
      if (error instanceof TooManyPositions) return undefined;
      throw error;
    });
}

/** A duel's result and its line of best play, with whatever `more` asks of the same search. */
export async function solve<More>(
  { seat }: Reading,
  duel: Duel,
  more: (solver: Solver) => Promise<More>,
): Promise<Verdict & Line & More & { positions: number }> {
  const { limits } = seat.campaign.host;
  const solver = new Solver(duel, { positions: limits.get('solverPositions'), pause: breathe });
  const answer = await attempt(seat.campaign, async () => ({
    ...(await solver.verdict()),
    ...(await solver.line()),
    ...(await more(solver)),
  }));
  if (!answer) throw overLimit('LIMIT_REACHED', limits, 'solverPositions', 'That duel is too large to solve.');
  return { ...answer, positions: solver.positions };
}

/** One duel at a time, so that a table takes turns with other searches. One that is too large spoils no other. */
export async function verdictsOf<Pairing extends { readonly duel: Duel }>(
  { seat }: Reading,
  pairings: readonly Pairing[],
): Promise<(Omit<Pairing, 'duel'> & Verdict & { isSolved: boolean })[]> {
  const { limits } = seat.campaign.host;
  const verdicts = [];
  let left = limits.get('pairingPositions');
  for (const { duel, ...pairing } of pairings) {
    const solver = new Solver(duel, { positions: Math.min(left, limits.get('solverPositions')), pause: breathe });
    const verdict = await attempt(seat.campaign, () => solver.verdict());
    left -= solver.positions;
    verdicts.push({ ...pairing, isSolved: verdict !== undefined, ...(verdict ?? { winner: null, turns: null }) });
  }
  return verdicts;
}
