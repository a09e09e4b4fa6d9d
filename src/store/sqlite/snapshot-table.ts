import { SWEEP_PARTS } from '../store.js';
import type { Database, Statement } from './database.js';

// No part of the schema's version: a release that doesn't know of it passes it by.
const CREATE = `
  CREATE TABLE IF NOT EXISTS snapshots (
    stream INTEGER NOT NULL,
    part   INTEGER NOT NULL,
    bytes  BLOB    NOT NULL,
    PRIMARY KEY (stream, part)
  ) STRICT`;

const EXISTS = "SELECT 1 FROM sqlite_schema WHERE name = 'snapshots'";
const KEY = 'SELECT key FROM streams WHERE name = ? AND NOT deleted';
const UNSWEPT = `
  SELECT snapshots.rowid FROM streams CROSS JOIN snapshots ON stream = key WHERE deleted LIMIT ${SWEEP_PARTS}`;

/** The table is made for the first snapshot, so that opening a store never needs room on the disk. */
export class SnapshotTable {
  private readonly statements = new Map<string, Statement<unknown[]>>();

  constructor(private readonly db: Database) {}

  /** To be called inside a transaction. */
  put(stream: string, part: number, bytes: Uint8Array): void {
    if (!this.exists()) this.db.exec(CREATE);
    if (part === 0) this.prepared(`DELETE FROM snapshots WHERE stream = (${KEY})`).run(stream);
    this.prepared(`REPLACE INTO snapshots SELECT key, ?, ? FROM (${KEY})`).run(part, bytes, stream);
  }

  get(stream: string, part: number): Uint8Array | undefined {
    if (!this.exists()) return undefined;
    const bytes = this.prepared(`SELECT bytes FROM snapshots WHERE stream = (${KEY}) AND part = ?`).get(stream, part);
    return ArrayBuffer.isView(bytes) ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength) : undefined;
  }

  hasUnswept(): boolean {
    return this.exists() && this.prepared(UNSWEPT).get() !== undefined;
  }

  sweep(): void {
    if (this.exists()) this.prepared(`DELETE FROM snapshots WHERE rowid IN (${UNSWEPT})`).run();
  }

  /** Asked each time, since another process may have made it, or an operator dropped it. */
  private exists(): boolean {
    return this.prepared(EXISTS).get() !== undefined;
  }

  private prepared(sql: string): Statement<unknown[]> {
    const statement: Statement<unknown[]> = this.statements.get(sql) ?? this.db.prepare(sql).pluck();
    this.statements.set(sql, statement);
    return statement;
  }
}
