import {
  BACKWARDS,
  END,
  type EventData,
  type KurrentDBClient,
  type ReadStreamOptions,
  type RecordedEvent,
  StreamDeletedError,
  StreamNotFoundError,
} from '@kurrent/kurrentdb-client';
import type { Landmark, StoredRecord } from '../event-log.js';
import { DELETED, PAGE_BYTES, type Position } from '../store.js';

/** Keeps the log's streams apart from whatever else is on the server. */
export const PREFIX = 'annals-';

/** The server bounds a read only by count, so a page is made of short reads, sized by the records seen so far. */
const MOST_IN_ONE_READ = 64;

/** As bytes, because the client would parse JSON and write it out anew. */
export function toEvent({ id, data }: StoredRecord): EventData {
  return {
    id,
    type: 'AnnalsRecord',
    contentType: 'application/octet-stream',
    data: Buffer.from(data),
    metadata: undefined,
  };
}

/** KurrentDB numbers events from 0, so a stream's revision is one more than its last event's. */
export async function readEnd(client: KurrentDBClient, name: string): Promise<{ position: Position; id?: string }> {
  const events = await readEvents(client, name, { direction: BACKWARDS, fromRevision: END, maxCount: 1 });
  if (!events) return { position: DELETED };
  const [last] = events;
  return last ? { position: Number(last.revision) + 1, id: last.id } : { position: 0 };
}

/** Whether the stream has that very record. There is no telling once it is deleted. */
export async function holds(client: KurrentDBClient, name: string, known: Landmark): Promise<boolean | undefined> {
  const events = await readEvents(client, name, { fromRevision: BigInt(known.revision - 1), maxCount: 1 });
  return events && events[0]?.id === known.id;
}

export async function readPage(
  client: KurrentDBClient,
  name: string,
  after: number,
  limit: number,
): Promise<StoredRecord[]> {
  const page: StoredRecord[] = [];
  let size = 0;
  while (page.length < limit) {
    const likelyToFit = Math.ceil(((PAGE_BYTES - size) * page.length) / (size + 1)) || 1;
    const maxCount = Math.min(likelyToFit, MOST_IN_ONE_READ, limit - page.length);
    const events = (await readEvents(client, name, { fromRevision: BigInt(after + page.length), maxCount })) ?? [];
    for (const { id, data, revision } of events) {
      if (!ArrayBuffer.isView(data) || Number(revision) !== after + page.length) {
        throw new Error(`some other program has written to ${name}, or truncated it`);
      }
      page.push({ id, data: Buffer.from(data.buffer, data.byteOffset, data.byteLength).toString() });
      if ((size += data.byteLength) >= PAGE_BYTES) return page;
    }
    if (events.length < maxCount) break;
  }
  return page;
}

/**
 * Gives nothing for a deleted stream. Always reads to the end: the client can't cancel a read, which would keep one of
 * the connection's few slots.
 */
export async function readEvents(
  client: KurrentDBClient,
  name: string,
  options: ReadStreamOptions,
): Promise<RecordedEvent[] | undefined> {
  const events: RecordedEvent[] = [];
  try {
    // Only the leader is sure to have a write that has just been acknowledged.
    for await (const { event } of client.readStream(name, { ...options, requiresLeader: true })) {
      if (event) events.push(event);
    }
  } catch (error) {
    if (error instanceof StreamDeletedError) return undefined;
    if (error instanceof StreamNotFoundError) return [];
    throw error;
  }
  return events;
}
