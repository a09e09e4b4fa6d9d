import type { FightRules, FightSummary } from '../../rules/ruleset.js';
import { overLimit } from '../errors.js';
import type { Limits } from '../limits.js';
import type { Proposal } from '../store/campaign.js';
import { entriesIn, type Fact } from '../store/record.js';
import type { Snapshot } from '../store/snapshot.js';

/** A move brings nobody into a fight, so it costs nothing here. A retcon can fill a fight that is long over. */
function fightsThatMayHaveGrown(fights: FightRules<unknown>, state: unknown, fact: Fact): Iterable<FightSummary> {
  if (fact.type === 'Rewritten') return fact.rewrite.entries.length > 0 ? fights.all(state) : [];
  if (fact.type !== 'Played' || fact.entry.pins.turn !== undefined) return [];
  return fights.open(state).flatMap((id) => fights.find(state, id) ?? []);
}

/** Only growth is refused, so a campaign that is over a limit that was lowered can still be played. */
export function refuseGrowthPastLimits(limits: Limits, before: Snapshot, { snapshot: after, kept }: Proposal): void {
  const { ruleset } = before;
  const [was, is] = [before.history.timeline, after.history.timeline];
  const grows = (limit: 'entries' | 'characters' | 'fighters' | 'dice', from: number, to: number): void => {
    if (to > from && to > limits.get(limit))
      throw overLimit('LIMIT_REACHED', limits, limit, 'There is no room for that.');
  };
  // What an undo took away can always come back.
  if (kept.record.type === 'Rewritten' && kept.record.rewrite.restores !== undefined) return;
  grows('entries', was.length, is.length);
  grows('characters', ruleset.cast(was.state).size, ruleset.cast(is.state).size);
  for (const { events } of entriesIn(kept.record))
    for (const event of events) grows('dice', 0, ruleset.diceIn?.(event) ?? 0);
  const { fights } = ruleset;
  if (!fights) return;
  for (const { id, fighters } of fightsThatMayHaveGrown(fights, is.state, kept.record))
    grows('fighters', fights.find(was.state, id)?.fighters.length ?? 0, fighters.length);
}
