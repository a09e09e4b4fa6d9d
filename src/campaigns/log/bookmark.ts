import { ServiceError } from '../../engine/errors.js';
import { HistoryLost, type Landmark } from '../../store/event-log.js';
import type { Campaign } from './campaign.js';

/** How far a reader who stays, such as a feed, has seen a campaign. It holds across loads, and keeps none in memory. */
export class Bookmark {
  private load: WeakRef<Campaign>;
  private seen: Landmark | undefined;

  constructor(campaign: Campaign) {
    this.load = new WeakRef(campaign);
    this.seen = campaign.tip;
  }

  /** Moves to the campaign's last record, or refuses if the store has lost what was seen before. */
  async moveTo(campaign: Campaign): Promise<void> {
    const { id, host, tip } = campaign;
    if (this.load.deref() !== campaign) {
      await host.log.head(id, this.seen).catch((error: unknown) => {
        if (!(error instanceof HistoryLost)) throw error;
        host.report(error);
        const advice = 'The store has lost writes that this feed may have sent. Read the campaign afresh.';
        throw new ServiceError('STALE_REVISION', advice);
      });
      this.load = new WeakRef(campaign);
    }
    this.seen = tip;
  }
}
