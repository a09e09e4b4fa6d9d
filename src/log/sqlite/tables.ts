import type { Database, Statement } from 'better-sqlite3';
import type { StoredRecord } from '../event-log.js';
import { DELETED, PAGE_BYTES, type Position, refusal, SWEEP_RECORDS } from '../store.js';

const POSITION = `iif(deleted, ${DELETED}, revision)`;

/** The SQL. Whatever writes is to be called inside a transaction. */
export class Tables {
  private readonly selectPosition: Statement<[string], Position>;
  private readonly selectPage: Statement<[string, number, number], [id: string, data: string, bytes: number]>;
  private readonly selectNames: Statement<[], string>;
  private readonly selectUnswept: Statement<[], number>;
  private readonly selectTail: Statement<[number], { revision: number; bytes: number }>;
  private readonly advance: Statement<[string, number], number>;
  private readonly insert: Statement<[number | undefined, number, string, string]>;
  private readonly markDeleted: Statement<[string]>;
  private readonly deleteAfter: Statement<[number, number]>;
  private readonly rewind: Statement<[number, number]>;

  constructor(db: Database) {
    const column = <P extends unknown[], R>(sql: string): Statement<P, R> => db.prepare<P, R>(sql).pluck();
    const tuples = <P extends unknown[], R>(sql: string): Statement<P, R> => db.prepare<P, R>(sql).raw();

    this.selectPosition = column(`SELECT ${POSITION} FROM streams WHERE name = ?`);
    this.selectPage = tuples(`
      SELECT id, data, octet_length(data) FROM records
      WHERE stream = (SELECT key FROM streams WHERE name = ? AND NOT deleted) AND revision > ?
      ORDER BY revision LIMIT ?`);
    this.selectNames = column('SELECT name FROM streams WHERE NOT deleted ORDER BY key');
    this.selectUnswept = column('SELECT key FROM streams WHERE deleted AND revision > 0');
    this.selectTail = db.prepare(`
      SELECT revision, octet_length(data) AS bytes FROM records
      WHERE stream = ? ORDER BY revision DESC LIMIT ${SWEEP_RECORDS}`);
    this.advance = column(`
      INSERT INTO streams (name, revision) VALUES (?, ?)
      ON CONFLICT (name) DO UPDATE SET revision = excluded.revision RETURNING key`);
    this.insert = db.prepare('INSERT INTO records (stream, revision, id, data) VALUES (?, ?, ?, ?)');
    this.markDeleted = db.prepare(`
      INSERT INTO streams (name, revision, deleted) VALUES (?, 0, TRUE)
      ON CONFLICT (name) DO UPDATE SET deleted = TRUE`);
    this.deleteAfter = db.prepare('DELETE FROM records WHERE stream = ? AND revision > ?');
    this.rewind = db.prepare('UPDATE streams SET revision = ? WHERE key = ?');
  }

  position(stream: string): Position {
    return this.selectPosition.get(stream) ?? 0;
  }

  page(stream: string, afterRevision: number, limit: number): StoredRecord[] {
    const page: StoredRecord[] = [];
    let size = 0;
    for (const [id, data, bytes] of this.selectPage.iterate(stream, afterRevision, limit)) {
      page.push({ id, data });
      if ((size += bytes) >= PAGE_BYTES) break;
    }
    return page;
  }

  names(): string[] {
    return this.selectNames.all();
  }

  /** A refusal is given and not thrown, since it must not roll back the other appends in its transaction. */
  append(stream: string, expectedRevision: number, records: readonly StoredRecord[]): Error | undefined {
    const position = this.position(stream);
    const isDeleted = position === DELETED;
    if (isDeleted || position !== expectedRevision) return refusal(stream, expectedRevision, { isDeleted });
    const key = this.advance.get(stream, position + records.length);
    records.forEach(({ id, data }, index) => this.insert.run(key, position + index + 1, id, data));
    return undefined;
  }

  tombstone(stream: string): void {
    this.markDeleted.run(stream);
  }

  /** The key of a deleted stream that still has records. */
  unswept(): number | undefined {
    return this.selectUnswept.get();
  }

  /** Removes the last page of a deleted stream. */
  sweep(key: number): void {
    let kept = 0;
    let size = 0;
    for (const { revision, bytes } of this.selectTail.iterate(key)) {
      kept = revision - 1;
      if ((size += bytes) >= PAGE_BYTES) break;
    }
    this.deleteAfter.run(key, kept);
    this.rewind.run(kept, key);
  }
}
