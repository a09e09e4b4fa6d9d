import { setTimeout as sleep } from 'node:timers/promises';
import { StoreTimedOut } from '../event-log.js';
import { causeOf } from '../failure.js';

/** SQLite's words for every kind of SQLITE_BUSY. The driver gives no result code when `prepare` or `all` fails. */
const BUSY = 'database is locked';

/**
 * Tries the work until no other process holds the lock that it needs.
 * SQLite's own busy handler would wait with the event loop stopped, so it is turned off.
 */
export async function whenFree<T>(timeoutMs: number, work: () => T): Promise<T> {
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (!causeOf(error).endsWith(BUSY)) throw error;
      if (performance.now() >= deadline) throw new StoreTimedOut(causeOf(error));
      await sleep(1);
    }
  }
}
