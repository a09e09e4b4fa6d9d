import {
  type EventLog,
  type Landmark,
  RevisionConflict,
  type StoredRecord,
  StoreUnavailable,
} from '../../store/event-log.js';

const RESENDS = 1;

/**
 * Appends records after another, and says whether they are stored or someone else's took their place. If the outcome is unknown
 * it sends the same records again, and never decides twice.
 */
export async function appendOnce(
  log: EventLog,
  stream: string,
  after: Landmark | undefined,
  records: readonly StoredRecord[],
): Promise<boolean> {
  const revision = after?.revision ?? 0;
  for (let resends = 0; ; resends++) {
    try {
      await log.append(stream, revision, records, after?.id);
      return true;
    } catch (error) {
      if (error instanceof RevisionConflict) {
        const [next] = await log.read(stream, revision, 1, after);
        // Nobody took their place, so the record that they follow may be gone. If so, this throws.
        if (!next) await log.head(stream, after);
        return next?.id === records[0]?.id;
      }
      if (!(error instanceof StoreUnavailable) || resends === RESENDS) throw error;
    }
  }
}
