import { deepEqual } from 'fast-equals';
import { fold } from '../timeline/entry.js';
import { hasDrifted } from '../timeline/re-resolve.js';
import type { Campaigns } from './campaigns.js';
import type { Seat } from './seat.js';
import type { Campaign } from './store/campaign.js';
import { LogFold } from './store/fold-log.js';
import type { Snapshot } from './store/snapshot.js';

/** The entries that today's rules would resolve differently from their record. */
export async function driftedEntries({ snapshot, read }: Campaign): Promise<string[]> {
  const { ruleset, history } = snapshot;
  const drifted = [];
  let state = ruleset.initialState;
  for await (const page of history.timeline.pages(read)) {
    for (const entry of page) {
      if (hasDrifted(ruleset, state, entry)) drifted.push(entry.id);
      state = fold(ruleset, state, entry);
    }
  }
  return drifted;
}

const PROJECTIONS: Record<string, (snapshot: Snapshot) => unknown> = {
  state: ({ history }) => history.timeline.state,
  timeline: ({ history }) => [history.timeline.slots, history.redoable, history.retcons],
  members: ({ roster }) => [roster.owner, roster.members, roster.invites],
};

export interface Rebuild {
  readonly revision: number;
  readonly differed: boolean;
  readonly differences: readonly string[];
}

/** Drops a campaign from the cache, folds its log again, and compares that with what was being served. */
export async function rebuildProjections({ cache, host }: Campaigns, seat: Seat): Promise<Rebuild> {
  seat.requireGm('rebuild the projections');
  const { id } = seat.campaign;
  const served = seat.snapshot;
  cache.drop(id);
  const { records } = cache.blank(id);
  const again = new LogFold(records, host.rulesets, undefined);
  for await (const page of records.range(0, served.revision)) await again.add(page);
  const rebuilt = await again.settled();

  const plain = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
  const differences = Object.entries(PROJECTIONS).flatMap(([name, of]) =>
    deepEqual(plain(of(served)), plain(of(rebuilt))) ? [] : name,
  );
  return { revision: served.revision, differed: differences.length > 0, differences };
}
