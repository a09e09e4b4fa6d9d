import pg, { type ClientBase, type Pool, type QueryConfig } from 'pg';
import type { Landmark, StoredRecord } from '../event-log.js';
import { Followers } from '../followers.js';
import {
  checkedHead,
  DELETED,
  type Position,
  refusal,
  type RemoteStore,
  type StoreOptions,
  unbroken,
} from '../store.js';
import { Announcer } from './announcer.js';
import { configFor, prepareSession } from './connection.js';
import { Listener } from './listener.js';
import { prepareDatabase } from './schema.js';
import { SnapshotTable } from './snapshot-table.js';
import * as sql from './sql.js';

interface Located {
  readonly position: Position;
  readonly id: string | null;
}

/** A store that instances on several machines can share. Broken connections are replaced as they are needed. */
export class PostgresStore implements RemoteStore {
  readonly snapshots: SnapshotTable;

  private readonly followers = new Followers();
  private readonly pool: Pool;
  private readonly listener: Listener;
  private readonly announcer: Announcer;
  private isPooled = false;

  constructor(address: string, { timeoutMs }: StoreOptions) {
    const config = configFor(address, timeoutMs);
    const onConnect = async (client: ClientBase): Promise<void> => {
      if (!(await prepareSession(client, timeoutMs))) this.isPooled = true;
    };
    // The pool drops an idle connection that breaks, but an error that nobody hears would end the process.
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool awaits it, though its types don't say so.
    this.pool = new pg.Pool({ ...config, onConnect }).on('error', () => undefined);
    this.listener = new Listener(config, this.followers);
    this.announcer = new Announcer(this.pool);
    this.snapshots = new SnapshotTable(this.pool);
  }

  async open(): Promise<void> {
    await this.listener.start();
    await prepareDatabase(this.pool);
    await this.snapshots.open();
  }

  async append(
    stream: string,
    expectedRevision: number,
    records: readonly StoredRecord[],
    follows?: string,
  ): Promise<void> {
    // As JSON, because the driver is slow to escape large strings in an array.
    const values = [stream, expectedRevision, records.length, JSON.stringify(records), follows];
    const { rowCount } = await this.pool.query(this.prepared('append', sql.APPEND, values));
    if (!rowCount)
      throw refusal(stream, expectedRevision, { isDeleted: (await this.locate(stream)).position === DELETED });
    this.announcer.announce(stream);
  }

  async read(stream: string, afterRevision: number, limit: number, known?: Landmark): Promise<StoredRecord[]> {
    const { rows } = await this.pool.query<StoredRecord & { revision: number }>(sql.READ, [
      stream,
      afterRevision,
      limit,
      known?.revision,
      known?.id,
    ]);
    const revisions = rows.map(({ revision }) => revision);
    return rows.slice(0, unbroken(afterRevision, revisions)).map(({ id, data }) => ({ id, data }));
  }

  async head(stream: string, known?: Landmark): Promise<number> {
    const { position, id } = await this.locate(stream, known?.revision);
    return checkedHead(stream, position, known, id);
  }

  follow(stream: string, onChange: () => void): () => void {
    return this.followers.add(stream, onChange);
  }

  async list(): Promise<string[]> {
    const { rows } = await this.pool.query<{ name: string }>(sql.LIST);
    return rows.map(({ name }) => name);
  }

  async tombstone(stream: string): Promise<void> {
    await this.pool.query(sql.TOMBSTONE, [stream]);
    this.announcer.announce(stream);
  }

  async sweep(): Promise<boolean> {
    const { rowCount } = await this.pool.query(sql.SWEEP);
    return Boolean(rowCount) || this.snapshots.sweep();
  }

  async close(): Promise<void> {
    await Promise.all([this.listener.close(), this.pool.end()]);
  }

  /** A named statement is planned once, but lives in one session, which a pooler may swap for another. */
  private prepared(name: string, text: string, values: unknown[]): QueryConfig {
    return { name: this.isPooled ? undefined : name, text, values };
  }

  /** Where a stream stands, and the id of its record at a revision. */
  private async locate(stream: string, revision = 0): Promise<Located> {
    const { rows } = await this.pool.query<Located>(this.prepared('head', sql.HEAD, [stream, revision]));
    return rows[0] ?? { position: 0, id: null };
  }
}
