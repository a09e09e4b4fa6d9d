import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Landmark, SnapshotShelf, StoredRecord } from '../event-log.js';
import { codeOf } from '../failure.js';
import { Followers } from '../followers.js';
import { repeat } from '../repeat.js';
import type { Store, StoreOptions } from '../store.js';
import { createEmpty } from './create-empty.js';
import { closeDatabase, type Database, IN_MEMORY, openDatabase } from './database.js';
import { GroupCommit } from './group-commit.js';
import { prepareDatabase } from './schema.js';
import { SnapshotTable } from './snapshot-table.js';
import { Tables } from './tables.js';
import { whenFree } from './when-free.js';

const POLL_MS = 50;

function unlessItExists(error: unknown): void {
  if (codeOf(error) !== 'EEXIST') throw error;
}

/** The embedded store: one file, which several processes on one machine can share. */
export class SqliteStore implements Store {
  readonly snapshots: SnapshotShelf = {
    put: (...args) =>
      this.writes.run(() => {
        this.snapshotTable.put(...args);
      }),
    get: (...args) => whenFree(this.timeoutMs, () => this.snapshotTable.get(...args)),
  };

  private readonly followers = new Followers();
  private readonly tables: Tables;
  private readonly snapshotTable: SnapshotTable;
  private readonly readPage: Tables['page'];
  private readonly writes: GroupCommit;
  private readonly stopPolling: () => void;
  private dataVersion: unknown;
  private arrivals: Promise<void> | undefined;

  static async open(path: string, { timeoutMs }: StoreOptions): Promise<SqliteStore> {
    await mkdir(dirname(path), { recursive: true });
    // SQLite gives the files that it keeps beside this one the same permissions.
    if (path !== IN_MEMORY) await createEmpty(path).catch(unlessItExists);
    const db = openDatabase(path);
    try {
      return await whenFree(timeoutMs, () => new SqliteStore(db, timeoutMs));
    } catch (error) {
      db.close();
      throw error;
    }
  }

  private constructor(
    private readonly db: Database,
    private readonly timeoutMs: number,
  ) {
    prepareDatabase(db);
    this.tables = new Tables(db);
    this.snapshotTable = new SnapshotTable(db);
    this.readPage = db.transaction(this.tables.page.bind(this.tables));
    this.writes = new GroupCommit(db, timeoutMs);
    this.stopPolling = repeat(POLL_MS, () => {
      this.poll();
    });
  }

  async append(
    stream: string,
    expectedRevision: number,
    records: readonly StoredRecord[],
    follows?: string,
  ): Promise<void> {
    const refusal = await this.writes.run(() => this.tables.append(stream, expectedRevision, records, follows));
    if (refusal) throw refusal;
    this.followers.notify(stream);
  }

  read(stream: string, afterRevision: number, limit: number, known?: Landmark): Promise<StoredRecord[]> {
    return whenFree(this.timeoutMs, () => this.readPage(stream, afterRevision, limit, known));
  }

  /**
   * Every request begins here. Those that arrive together leave together, and so take each later step one after another,
   * while its code is still in the processor's cache. Under load that saves about a quarter of the time.
   */
  async head(stream: string, known?: Landmark): Promise<number> {
    await (this.arrivals ??= nextTurn().then(() => (this.arrivals = undefined)));
    return whenFree(this.timeoutMs, () => this.tables.head(stream, known));
  }

  follow(stream: string, onChange: () => void): () => void {
    return this.followers.add(stream, onChange);
  }

  list(): Promise<string[]> {
    return whenFree(this.timeoutMs, () => this.tables.names());
  }

  async tombstone(stream: string): Promise<void> {
    await this.writes.run(() => {
      this.tables.tombstone(stream);
    });
    this.followers.notify(stream);
  }

  async sweep(): Promise<boolean> {
    const tables = [this.snapshotTable, this.tables];
    const unswept = await whenFree(this.timeoutMs, () => tables.find((table) => table.hasUnswept()));
    if (!unswept) return false;
    await this.writes.run(() => {
      unswept.sweep();
    });
    return true;
  }

  close(): Promise<void> {
    this.stopPolling();
    closeDatabase(this.db);
    return Promise.resolve();
  }

  /** The data version moves only when another connection commits, so a process on its own checks no streams. */
  private poll(): void {
    if (this.followers.isEmpty) return;
    const dataVersion = this.db.pragma('data_version', { simple: true });
    if (dataVersion === this.dataVersion) return;
    for (const stream of this.followers.streams) this.followers.observe(stream, this.tables.position(stream));
    this.dataVersion = dataVersion;
  }
}
