import { RevisionConflict, StoreUnavailable, type EventLog, type StoredRecord } from '../../log/event-log.js';

const RESENDS = 1;

/**
 * Appends records, and says whether they are stored or someone else's took their place. If the outcome is unknown
 * it sends the same records again, and never decides twice.
 */
export async function appendOnce(
  log: EventLog,
  stream: string,
  revision: number,
  records: readonly StoredRecord[],
): Promise<boolean> {
  for (let resends = 0; ; resends++) {
    try {
      await log.append(stream, revision, records);
      return true;
    } catch (error) {
      if (error instanceof RevisionConflict) return (await log.read(stream, revision, 1))[0]?.id === records[0]?.id;
      if (!(error instanceof StoreUnavailable) || resends === RESENDS) throw error;
    }
  }
}
