import { hasDrifted } from '../../engine/timeline/drift.js';
import { fold } from '../../engine/timeline/entry.js';
import type { CampaignCache } from '../log/cache.js';
import type { Campaign } from '../log/campaign.js';
import { LogFold } from '../log/fold-log.js';
import { differencesBetween } from './rebuild.js';

/** The views in which a load from a campaign's snapshot differs from that campaign, which was folded from its start. */
export async function driftOfSnapshot(cache: CampaignCache, folded: Campaign): Promise<string[]> {
  const resumed = cache.blank(folded.id);
  if (!(await cache.snapshots.resume(resumed))) return [];
  // The store may be in use, and the snapshot newer than the fold. So both are taken to one revision.
  await folded.refresh();
  const { aggregate } = folded;
  const rest = new LogFold(resumed.records, resumed.host.games, resumed.aggregate);
  for await (const page of resumed.records.range(resumed.aggregate.revision, aggregate.revision)) await rest.add(page);
  return differencesBetween(await rest.folded(), aggregate);
}

/** The entries that today's rules would resolve differently from their record. */
export async function driftedEntries({ aggregate, read }: Campaign): Promise<string[]> {
  const { game, history } = aggregate;
  const drifted = [];
  let state = game.initialState;
  for await (const page of history.timeline.pages(read)) {
    for (const entry of page) {
      if (hasDrifted(game, state, entry)) drifted.push(entry.id);
      state = fold(game, state, entry);
    }
  }
  return drifted;
}
