import { hasDrifted } from '../../engine/timeline/drift.js';
import { fold } from '../../engine/timeline/entry.js';
import type { Campaign } from '../log/campaign.js';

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
