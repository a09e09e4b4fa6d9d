import { overLimit } from '../../engine/errors.js';
import type { LimitName, Limits } from '../../engine/limits.js';
import { distinct, picked } from '../../engine/lists.js';
import type { Entry } from '../../engine/timeline/entry.js';
import type { Timeline } from '../../engine/timeline/timeline.js';
import type { Aggregate } from './aggregate.js';
import type { Proposal } from './campaign.js';
import { entriesIn } from './record.js';

/** Only an entry that is new or changed brings anyone into a fight, and a move brings nobody. */
const fightsThatMayHaveGrown = (entries: readonly Entry[]): string[] =>
  distinct(
    entries.flatMap(({ pins, events }) => (pins.turn === undefined ? picked(events, ({ fight }) => fight) : [])),
  );

/** Only growth is refused, so a campaign that is over a limit that was lowered can still be played. */
export function refuseGrowthPastLimits(
  limits: Limits,
  before: Aggregate,
  { aggregate: after, logged }: Proposal,
): void {
  const { game } = before;
  const [was, is] = [before.history.timeline, after.history.timeline];
  const grows = (limit: LimitName, from: number, to: number): void => {
    if (to > from && to > limits.get(limit))
      throw overLimit('LIMIT_REACHED', limits, limit, 'There is no room for that.');
  };
  // What an undo took away can always come back.
  if (logged.record.type === 'Rewritten' && logged.record.rewrite.restores !== undefined) return;
  grows('entries', was.length, is.length);
  grows('characters', game.cast(was.state).size, game.cast(is.state).size);
  for (const { events } of entriesIn(logged.record))
    for (const event of events) {
      grows('dice', 0, game.diceIn?.(event) ?? 0);
      for (const growth of game.growthBy?.(event) ?? [])
        grows(growth.limit, growth.sizeIn(was.state), growth.sizeIn(is.state));
    }
  const fightersIn = ({ state }: Timeline, id: string): number => game.fights?.find(state, id)?.fighters.length ?? 0;
  for (const id of fightsThatMayHaveGrown(entriesIn(logged.record)))
    grows('fighters', fightersIn(was, id), fightersIn(is, id));
}
