import { List, Map } from 'immutable';
import type { RowContext } from '../../engine/analytics/rows.js';
import type { Inquiry } from '../../engine/analytics/scope.js';
import type { Statistic } from '../../engine/analytics/seen-entry.js';
import type { Reading } from '../reading/reading.js';
import { analyse } from './analysis.js';
import { isFirstPlayed } from './question.js';

/** By the entry that started each fight. One that a retcon reopened can have ended twice at the table. */
type Endings = Map<string, List<{ readonly step: number; readonly winner: string | null }>>;

const BYTES_A_FIGHT = 400;

const endingStatistic: Statistic<unknown, Endings> = {
  name: 'ending',
  start: Map(),
  add: (endings, { seen, step, game }) =>
    seen.reduce((next, { event: { type, fight }, after }) => {
      const ended = type === 'FightEnded' && fight !== undefined && game.fights?.find(after, fight);
      return ended ? next.update(ended.origin, List(), (all) => all.push({ step, winner: ended.winner })) : next;
    }, endings),
  weigh: ({ size }) => size * BYTES_A_FIGHT,
};

/** A row is told before its fight has ended, so the winner is looked up ahead. */
export async function winnersIn(reading: Reading, question: Inquiry): Promise<RowContext['winnerOf']> {
  const { game, state } = reading;
  const { fights } = game;
  if (!fights) return () => null;
  if (!isFirstPlayed(question)) return ({ fight }) => (fight && fights.find(state, fight)?.winner) ?? null;

  // No state holds the story as it was first played, so that takes a pass of its own.
  const endings = await analyse(reading, endingStatistic, { telling: question.telling, at: question.at });
  return ({ fight, after }, step) => {
    const origin = fight && fights.find(after, fight)?.origin;
    return endings.get(origin ?? '')?.find((ending) => ending.step >= step)?.winner ?? null;
  };
}
