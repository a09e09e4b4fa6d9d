import { deepEqual } from 'fast-equals';
import type { Campaigns } from './campaigns.js';
import type { Seat } from './seat.js';
import { LogFold } from './store/fold-log.js';
import type { Snapshot } from './store/snapshot.js';

export const PROJECTIONS = ['STATE', 'TIMELINE', 'MEMBERS', 'GAME_NIGHTS'] as const;
type Projection = (typeof PROJECTIONS)[number];

const PARTS: Record<Projection, (snapshot: Snapshot) => unknown> = {
  STATE: ({ history }) => history.timeline.state,
  TIMELINE: ({ history, undoRequests }) => [history.timeline.slots, history.redoable, history.retcons, undoRequests],
  MEMBERS: ({ roster }) => [roster.owner, roster.members, roster.invites],
  GAME_NIGHTS: ({ nights }) => nights,
};

export interface Rebuild {
  readonly revision: number;
  readonly differed: boolean;
  readonly differences: readonly Projection[];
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
  const differences = PROJECTIONS.filter((name) => !deepEqual(plain(PARTS[name](served)), plain(PARTS[name](rebuilt))));
  return { revision: served.revision, differed: differences.length > 0, differences };
}
