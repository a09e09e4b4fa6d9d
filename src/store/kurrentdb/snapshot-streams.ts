import { ANY, binaryEvent, START, StreamDeletedError } from '@kurrent/kurrentdb-client';
import type { SnapshotShelf } from '../event-log.js';
import type { CallOptions, Connection } from './connection.js';
import { readEvents } from './events.js';

/** Not under the prefix of the log's streams, so no feed is woken by it. */
export const snapshotStreamOf = (stream: string): string => `annals.snapshot-${stream}`;

/** A snapshot is a stream of its own, with an event for each part. It is truncated just before each part 0. */
export class SnapshotStreams implements SnapshotShelf {
  constructor(
    private readonly connection: Connection,
    private readonly callOptions: CallOptions,
  ) {}

  async put(stream: string, part: number, bytes: Uint8Array): Promise<void> {
    const name = snapshotStreamOf(stream);
    const options = { ...this.callOptions, streamState: ANY } as const;
    const event = binaryEvent({ type: 'AnnalsSnapshotPart', data: bytes });
    try {
      await this.connection.use(async (client) => {
        const { nextExpectedRevision } = await client.appendToStream(name, event, options);
        if (part === 0) await client.setStreamMetadata(name, { truncateBefore: Number(nextExpectedRevision) }, options);
      });
    } catch (error) {
      if (!(error instanceof StreamDeletedError)) throw error;
    }
  }

  get(stream: string, part: number): Promise<Uint8Array | undefined> {
    const name = snapshotStreamOf(stream);
    return this.connection.use(async (client) => {
      let [event] = (await readEvents(client, name, { fromRevision: START, maxCount: 1 })) ?? [];
      if (event && part > 0)
        [event] = (await readEvents(client, name, { fromRevision: event.revision + BigInt(part), maxCount: 1 })) ?? [];
      return event && ArrayBuffer.isView(event.data)
        ? new Uint8Array(event.data.buffer, event.data.byteOffset, event.data.byteLength)
        : undefined;
    });
  }
}
