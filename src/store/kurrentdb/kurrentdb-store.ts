import { randomUUID } from 'node:crypto';
import {
  ANY,
  type AppendStreamState,
  NO_STREAM,
  StreamDeletedError,
  WrongExpectedVersionError,
} from '@kurrent/kurrentdb-client';
import PQueue from 'p-queue';
import type { Landmark, StoredRecord } from '../event-log.js';
import { checkedHead, refusal, type RemoteStore, type StoreOptions } from '../store.js';
import { type CallOptions, Connection } from './connection.js';
import { holds, PREFIX, readEnd, readPage, toEvent } from './events.js';
import { snapshotStreamOf, SnapshotStreams } from './snapshot-streams.js';
import { Subscriber } from './subscriber.js';

/**
 * KurrentDB can't list streams without a projection or a scan of all its events. So a stream's name is written here
 * before its first record. A name may therefore be repeated, or belong to a stream that has no records.
 */
const CATALOGUE = 'annals.streams';

export class KurrentDbStore implements RemoteStore {
  readonly snapshots: SnapshotStreams;

  private readonly connection: Connection;
  private readonly subscriber: Subscriber;
  private readonly callOptions: CallOptions;

  constructor(address: string, { timeoutMs }: StoreOptions) {
    this.connection = new Connection(address, timeoutMs);
    this.subscriber = new Subscriber(this.connection);
    this.callOptions = { deadline: timeoutMs, requiresLeader: true };
    this.snapshots = new SnapshotStreams(this.connection, this.callOptions);
  }

  async open(): Promise<void> {
    await this.connection.use((client) => readEnd(client, CATALOGUE));
  }

  async append(
    stream: string,
    expectedRevision: number,
    records: readonly StoredRecord[],
    follows?: string,
  ): Promise<void> {
    // The server can only expect a number, so the record is checked just before.
    const last = follows === undefined ? undefined : { revision: expectedRevision, id: follows };
    if (last && (await this.connection.use((client) => holds(client, PREFIX + stream, last))) === false)
      throw refusal(stream, expectedRevision, { isDeleted: false });
    const isNew = expectedRevision === 0;
    if (isNew) await this.write(CATALOGUE, ANY, [{ id: randomUUID(), data: stream }]);
    try {
      if (await this.write(PREFIX + stream, isNew ? NO_STREAM : BigInt(expectedRevision - 1), records)) return;
    } catch (error) {
      if (error instanceof StreamDeletedError) throw refusal(stream, expectedRevision, { isDeleted: true });
      if (!(error instanceof WrongExpectedVersionError)) throw error;
    }
    throw refusal(stream, expectedRevision, { isDeleted: false });
  }

  read(stream: string, afterRevision: number, limit: number, known?: Landmark): Promise<StoredRecord[]> {
    return this.connection.use(async (client) => {
      const page = await readPage(client, PREFIX + stream, afterRevision, limit);
      return !known || (await holds(client, PREFIX + stream, known)) ? page : [];
    });
  }

  async head(stream: string, known?: Landmark): Promise<number> {
    const { position, id } = await this.connection.use((client) => readEnd(client, PREFIX + stream));
    if (!known || position <= known.revision) return checkedHead(stream, position, known, id);
    const isHeld = await this.connection.use((client) => holds(client, PREFIX + stream, known));
    return isHeld === undefined ? 0 : checkedHead(stream, position, known, isHeld ? known.id : null);
  }

  follow(stream: string, onChange: () => void): () => void {
    return this.subscriber.follow(stream, onChange);
  }

  async list(): Promise<string[]> {
    const names: string[] = [];
    for (;;) {
      const page = await this.connection.use((client) => readPage(client, CATALOGUE, names.length, 1000));
      if (page.length === 0) break;
      names.push(...page.map(({ data }) => data));
    }
    const streams = [...new Set(names)];
    const queue = new PQueue({ concurrency: 32 });
    try {
      const heads = await queue.addAll(streams.map((stream) => () => this.head(stream)));
      return streams.filter((_, index) => heads[index]);
    } finally {
      queue.clear();
    }
  }

  /** The snapshot goes first, so that a crash in between never leaves one behind. */
  async tombstone(stream: string): Promise<void> {
    for (const name of [snapshotStreamOf(stream), PREFIX + stream]) {
      try {
        await this.connection.use((client) => client.tombstoneStream(name, this.callOptions));
      } catch (error) {
        if (!(error instanceof StreamDeletedError)) throw error;
      }
    }
  }

  /** The server removes a deleted stream's records itself, when it is next scavenged. */
  sweep(): Promise<boolean> {
    return Promise.resolve(false);
  }

  async close(): Promise<void> {
    await Promise.all([this.subscriber.close(), this.connection.close()]);
  }

  /** An address can turn `throwOnAppendFailure` off, and then a conflict gives false instead of throwing. */
  private async write(
    name: string,
    streamState: AppendStreamState,
    records: readonly StoredRecord[],
  ): Promise<boolean> {
    const options = { ...this.callOptions, streamState };
    const result = await this.connection.use((client) => client.appendToStream(name, records.map(toEvent), options));
    return result.success;
  }
}
