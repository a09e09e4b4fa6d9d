import type { Pool } from 'pg';
import type { SnapshotShelf } from '../event-log.js';
import { SWEEP_PARTS } from '../store.js';

// No part of the schema's version: a release that doesn't know of it passes it by. A role that may no longer create
// tables does without it.
const CREATE_IF_NEW = `
  DO $$ BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('annals_schema'));
    IF EXISTS (SELECT FROM pg_tables WHERE tablename = 'annals_snapshots' AND schemaname = current_schema()) THEN
      RETURN;
    END IF;
    CREATE TABLE annals_snapshots (
      stream bigint  NOT NULL,
      part   integer NOT NULL,
      bytes  bytea   NOT NULL,
      PRIMARY KEY (stream, part)
    );
  EXCEPTION WHEN insufficient_privilege OR read_only_sql_transaction THEN
  END $$`;

const IS_USABLE = `
  SELECT bool_and(has_table_privilege(to_regclass('annals_snapshots'), privilege)) AS "isUsable"
  FROM unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) AS privilege`;

const KEY = 'SELECT key FROM annals_streams WHERE name = $1 AND NOT deleted';

const PUT = `
  WITH cleared AS (DELETE FROM annals_snapshots WHERE $2::integer = 0 AND stream = (${KEY}) AND part > 0)
  INSERT INTO annals_snapshots SELECT key, $2, $3 FROM (${KEY}) AS living
  ON CONFLICT (stream, part) DO UPDATE SET bytes = excluded.bytes`;

const GET = `SELECT bytes FROM annals_snapshots WHERE stream = (${KEY}) AND part = $2`;

const SWEEP = `
  DELETE FROM annals_snapshots WHERE (stream, part) IN (
    SELECT stream, part FROM annals_snapshots JOIN annals_streams ON key = stream WHERE deleted LIMIT ${SWEEP_PARTS}
  )`;

export class SnapshotTable implements SnapshotShelf {
  private isUsable = false;

  constructor(private readonly pool: Pool) {}

  async open(): Promise<void> {
    await this.pool.query(CREATE_IF_NEW);
    const { rows } = await this.pool.query<{ isUsable: boolean | null }>(IS_USABLE);
    this.isUsable = rows[0]?.isUsable ?? false;
  }

  async put(stream: string, part: number, bytes: Uint8Array): Promise<void> {
    if (!this.isUsable) throw new Error('its role may not create the table annals_snapshots, or may not write to it');
    await this.pool.query(PUT, [stream, part, bytes]);
  }

  async get(stream: string, part: number): Promise<Uint8Array | undefined> {
    if (!this.isUsable) return undefined;
    return (await this.pool.query<{ bytes: Uint8Array }>(GET, [stream, part])).rows[0]?.bytes;
  }

  /** Gives false once no deleted stream has a part left. */
  async sweep(): Promise<boolean> {
    return this.isUsable && Boolean((await this.pool.query(SWEEP)).rowCount);
  }
}
