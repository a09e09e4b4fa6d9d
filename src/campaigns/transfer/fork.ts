import { rewind } from '../../engine/timeline/undo.js';
import type { Admission, Campaigns } from '../campaigns.js';
import { type Moment, Reading } from '../reading/reading.js';
import type { Seat } from '../access.js';
import { Copy } from './copy.js';
import { withoutCredentials } from './export.js';

/** Copies a campaign's log, and rewinds the copy to a moment. So ids, seeds and the audit all carry over. */
export async function forkCampaign(
  campaigns: Campaigns,
  seat: Seat,
  { name, at, revision }: Moment & { name?: string },
): Promise<Admission> {
  // A fork's owner can export it, so forking takes the same right.
  seat.requireOwner('fork it');
  seat.requireGmView('fork it');
  const reading = await Reading.of(seat, { at, revision });
  return Copy.make(campaigns, async (copy) => {
    for await (const page of seat.campaign.records.range(0, reading.revision)) {
      for (const kept of page) await copy.add(withoutCredentials(kept));
    }
    const whole = seat.snapshot.history.at(reading.revision);
    if (at !== undefined && reading.timeline.length < whole.length) {
      const rewrite = rewind(whole, at, 'The fork begins here');
      // Whoever forks sits in the seat of the owner of that time, and may not have been a member yet.
      const by = copy.snapshot?.roster.owner ?? null;
      await copy.add({ time: campaigns.host.now().toISOString(), by, type: 'Rewritten', rewrite });
    }
    return copy.finish('FORK', name);
  });
}
