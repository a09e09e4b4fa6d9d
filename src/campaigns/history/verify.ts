import { fold } from '../../engine/timeline/entry.js';
import { hasDrifted } from '../../engine/timeline/re-resolve.js';
import type { Campaign } from '../log/campaign.js';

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
