import PQueue from 'p-queue';
import { overLimit } from '../../engine/errors.js';
import type { Limits } from '../../engine/limits.js';
import { StoreUnavailable } from '../../store/event-log.js';

/** The writes to one campaign, one at a time. */
export class WriteQueue {
  private readonly queue = new PQueue({ concurrency: 1 });
  private lastOutage: StoreUnavailable | undefined;

  constructor(private readonly limits: Limits) {}

  take<Result>(write: () => Promise<Result>): Promise<Result> {
    const { limits, queue, lastOutage: outageBefore } = this;
    if (queue.size + queue.pending >= limits.get('queuedCommands')) {
      throw overLimit('TOO_MANY_REQUESTS', limits, 'queuedCommands', 'The campaign is busy.', { retryAfterSeconds: 1 });
    }
    const run = async (): Promise<Result> => {
      // If the store has hung, those who are in line must not each wait out a timeout of their own, one after another.
      if (this.lastOutage && this.lastOutage !== outageBefore) throw this.lastOutage;
      try {
        return await write();
      } catch (error) {
        if (error instanceof StoreUnavailable) this.lastOutage = error;
        throw error;
      }
    };
    return queue.add(run, { throwOnTimeout: true });
  }
}
