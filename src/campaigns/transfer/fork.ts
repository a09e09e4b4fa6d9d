import { Injectable } from '@nestjs/common';
import { rewind } from '../../engine/timeline/undo.js';
import type { Access } from '../access.js';
import { type Admission, Campaigns } from '../campaigns.js';
import { type Moment, Reading } from '../reading/reading.js';
import { Copy } from './copy.js';
import { withoutCredentials } from './export.js';

@Injectable()
export class Forks {
  constructor(private readonly campaigns: Campaigns) {}

  /** Copies a campaign's log, and rewinds the copy to a moment. So ids, seeds and the audit all carry over. */
  async fork(access: Access, { name, at, revision }: Moment & { name?: string }): Promise<Admission> {
    // A fork's owner can export it, so forking takes the same right.
    access.requireOwner('fork it');
    access.requireGmView('fork it');
    const reading = await Reading.of(access, { at, revision });
    return Copy.make(this.campaigns, async (copy) => {
      for await (const page of access.campaign.records.range(0, reading.revision)) {
        for (const logged of page) await copy.add(withoutCredentials(logged));
      }
      const whole = access.aggregate.history.at(reading.revision);
      if (at !== undefined && reading.timeline.length < whole.length) {
        const rewrite = rewind(whole, at, 'The fork begins here');
        // Whoever forks takes the place of the owner of that time, and may not have been a member yet.
        const by = copy.aggregate?.roster.owner ?? null;
        await copy.add({ time: this.campaigns.host.now().toISOString(), by, type: 'Rewritten', rewrite });
      }
      return copy.finish('FORK', name ?? access.aggregate.name);
    });
  }
}
