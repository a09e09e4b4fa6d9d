import type { OnApplicationShutdown } from '@nestjs/common';
import type { EventLog } from '../store/event-log.js';

/** The store, which is let go of last, when nothing can still be writing. */
export class StoreConnection implements OnApplicationShutdown {
  constructor(readonly log: EventLog) {}

  onApplicationShutdown(): Promise<void> {
    return this.log.close();
  }
}
