import pg, { type ClientConfig, type Pool } from 'pg';
import type { StoredRecord } from '../event-log.js';
import { Followers } from '../followers.js';
import { DELETED, type Position, refusal, type RemoteStore, type StoreOptions, unbroken } from '../store.js';
import { Announcer } from './announcer.js';
import { Listener } from './listener.js';
import { prepareDatabase } from './schema.js';
import * as sql from './sql.js';

/** A store that instances on several machines can share. Broken connections are replaced as they are needed. */
export class PostgresStore implements RemoteStore {
  private readonly followers = new Followers();
  private readonly pool: Pool;
  private readonly listener: Listener;
  private readonly announcer: Announcer;

  constructor(address: string, { timeoutMs }: StoreOptions) {
    const config: ClientConfig = {
      connectionString: address,
      application_name: 'annals',
      connectionTimeoutMillis: timeoutMs,
      query_timeout: timeoutMs,
      statement_timeout: timeoutMs,
      // Whatever the server's defaults are: an append must be durable, and a lost race must not be an error.
      options: '-c synchronous_commit=on -c default_transaction_isolation=read\\ committed',
    };
    // The pool drops an idle connection that breaks, but an error that nobody hears would end the process.
    this.pool = new pg.Pool(config).on('error', () => undefined);
    this.listener = new Listener(config, this.followers);
    this.announcer = new Announcer(this.pool);
  }

  async open(): Promise<void> {
    await this.listener.start();
    await prepareDatabase(this.pool);
  }

  async append(stream: string, expectedRevision: number, records: readonly StoredRecord[]): Promise<void> {
    // As JSON, because the driver is slow to escape large strings in an array.
    const values = [stream, expectedRevision, records.length, JSON.stringify(records)];
    const { rowCount } = await this.pool.query({ name: 'append', text: sql.APPEND, values });
    if (!rowCount) throw refusal(stream, expectedRevision, { isDeleted: (await this.position(stream)) === DELETED });
    this.announcer.announce(stream);
  }

  async read(stream: string, afterRevision: number, limit: number): Promise<StoredRecord[]> {
    const { rows } = await this.pool.query<StoredRecord & { revision: number }>(sql.READ, [
      stream,
      afterRevision,
      limit,
    ]);
    const revisions = rows.map(({ revision }) => revision);
    return rows.slice(0, unbroken(afterRevision, revisions)).map(({ id, data }) => ({ id, data }));
  }

  async head(stream: string): Promise<number> {
    return Math.max(0, await this.position(stream));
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
    return Boolean(rowCount);
  }

  async close(): Promise<void> {
    await Promise.all([this.listener.close(), this.pool.end()]);
  }

  private async position(stream: string): Promise<Position> {
    const query = { name: 'position', text: sql.POSITION, values: [stream] };
    const { rows } = await this.pool.query<{ position: Position }>(query);
    return rows[0]?.position ?? 0;
  }
}
