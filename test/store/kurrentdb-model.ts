import { EventEmitter } from 'node:events';

export interface Event {
  id: string;
  type: string;
  contentType: string;
  data: Uint8Array;
}

export interface Recorded extends Event {
  stream: string;
  revision: bigint;
}

/** The number of the event that a stream should end with, where -1 is no stream. */
export type Expected = number | 'any';

/** The number that the server gives a tombstone. */
const LAST_REVISION = 2n ** 63n - 1n;

/** What a KurrentDB server keeps, and how it decides on a write. It emits `event` for each one that it commits. */
export class KurrentDbModel extends EventEmitter {
  private readonly streams = new Map<string, Recorded[] | 'deleted'>();

  get(stream: string) {
    return this.streams.get(stream) ?? [];
  }

  /** The `$tb` of a stream's latest metadata, before which no event is read. */
  firstKept(stream: string): number {
    const metadata = (this.get(`$$${stream}`) as Recorded[]).at(-1);
    return metadata ? (JSON.parse(Buffer.from(metadata.data).toString()).$tb ?? 0) : 0;
  }

  /** A write whose ids are already in the very places that it asks for succeeds, and adds nothing. */
  append(stream: string, expected: Expected, events: Event[]): 'written' | 'conflict' | 'deleted' {
    const stored = this.get(stream);
    if (stored === 'deleted') return 'deleted';
    if (expected !== 'any' && expected !== stored.length - 1) {
      return events.every(({ id }, index) => stored[expected + 1 + index]?.id === id) ? 'written' : 'conflict';
    }
    this.streams.set(stream, stored);
    for (const event of events) {
      stored.push({ ...event, stream, revision: BigInt(stored.length) });
      this.emit('event', stored.at(-1));
    }
    return 'written';
  }

  /** Loses a stream's events after so many, as a restore from a backup does. */
  rewind(stream: string, kept: number) {
    this.streams.set(stream, this.get(stream).slice(0, kept));
  }

  /** Works on a stream that never existed, but only once. Subscribers to `$all` see it as a last event. */
  tombstone(stream: string): 'written' | 'deleted' {
    if (this.get(stream) === 'deleted') return 'deleted';
    this.streams.set(stream, 'deleted');
    const event = { id: crypto.randomUUID(), type: '$streamDeleted', contentType: 'application/octet-stream' };
    this.emit('event', { ...event, data: new Uint8Array(), stream, revision: LAST_REVISION });
    return 'written';
  }
}
