import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  type EventLog,
  HistoryLost,
  type Landmark,
  RevisionConflict,
  type SnapshotShelf,
  type StoredRecord,
  StoreTimedOut,
  StoreUnavailable,
  StreamDeleted,
} from './event-log.js';
import { causeOf, within } from './failure.js';
import type { Store, StoreOptions } from './store.js';

/** Keeps the promises that are the same on every store: bounded calls, the port's errors, and an orderly close. */
export class StoreLog implements EventLog {
  readonly snapshots: SnapshotShelf = {
    put: (...args) => this.call(() => this.store.snapshots.put(...args)),
    get: (...args) => this.call(() => this.store.snapshots.get(...args)),
  };

  private readonly pending = new Set<Promise<unknown>>();
  private closing: Promise<void> | undefined;

  constructor(
    private readonly store: Store,
    private readonly options: StoreOptions,
  ) {
    // Finishes any deletion that a crash cut short. If this fails too, the next deletion or start takes it up.
    this.sweep().catch(() => undefined);
  }

  async append(
    stream: string,
    expectedRevision: number,
    records: readonly StoredRecord[],
    follows?: string,
  ): Promise<void> {
    if (!records.every(isStorable)) throw new TypeError('A record must be well-formed Unicode, with no NUL.');
    if (records.length > 0) await this.call(() => this.store.append(stream, expectedRevision, records, follows));
  }

  read(stream: string, afterRevision: number, limit: number, known?: Landmark): Promise<StoredRecord[]> {
    return this.call(() => this.store.read(stream, afterRevision, Math.min(limit, MOST_RECORDS), known));
  }

  head(stream: string, known?: Landmark): Promise<number> {
    return this.call(() => this.store.head(stream, known));
  }

  follow(stream: string, onChange: () => void): () => void {
    return this.closing ? () => undefined : this.store.follow(stream, onChange);
  }

  list(): Promise<string[]> {
    return this.call(() => this.store.list());
  }

  async delete(stream: string): Promise<void> {
    await this.call(() => this.store.tombstone(stream));
    await this.sweep();
  }

  close(): Promise<void> {
    return (this.closing ??= this.finish());
  }

  private async finish(): Promise<void> {
    await Promise.allSettled(this.pending);
    // Nothing is lost if a server that has hung never says goodbye.
    await within(this.options.timeoutMs, this.store.close()).catch(() => undefined);
  }

  private async sweep(): Promise<void> {
    while (!this.closing && (await this.call(() => this.store.sweep()))) await nextTurn();
  }

  private async call<T>(work: () => Promise<T>): Promise<T> {
    if (this.closing) throw new StoreUnavailable('The store is closed.');
    const began = performance.now();
    let answer: Promise<T> | undefined;
    try {
      answer = within(this.options.timeoutMs, work());
      this.pending.add(answer);
      return await answer;
    } catch (error) {
      if (error instanceof RevisionConflict || error instanceof StreamDeleted || error instanceof HistoryLost)
        throw error;
      // A driver has the same time, and may give up a moment sooner.
      const isLate = error instanceof StoreTimedOut || performance.now() - began > 0.9 * this.options.timeoutMs;
      throw new (isLate ? StoreTimedOut : StoreUnavailable)(`The store is unavailable: ${causeOf(error)}`);
    } finally {
      if (answer) this.pending.delete(answer);
    }
  }
}

/** Bounds a page of tiny records, and keeps any limit within what the stores take for an integer. */
const MOST_RECORDS = 10_000;

/** UTF-8 can't carry a lone surrogate, nor PostgreSQL a NUL. `JSON.stringify` escapes both. */
function isStorable({ data }: StoredRecord): boolean {
  return data.isWellFormed() && !data.includes('\0');
}
