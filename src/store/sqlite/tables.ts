import { z } from 'zod';
import type { Landmark, StoredRecord } from '../event-log.js';
import { checkedHead, DELETED, PAGE_BYTES, type Position, refusal, SWEEP_RECORDS, unbroken } from '../store.js';
import type { Database, Statement } from './database.js';

const POSITION = `iif(deleted, ${DELETED}, revision)`;

const PAGE = `
  FROM records WHERE stream = (SELECT key FROM streams WHERE name = ? AND NOT deleted) AND revision > ?
  ORDER BY revision LIMIT ?`;
type Page = [stream: string, afterRevision: number, limit: number];

/** A page's revisions, sizes and ids. They come as one JSON text, since the driver is slow to build rows. */
const outline = z.tuple([z.array(z.number()), z.array(z.number()), z.array(z.string())]);

/** A deleted stream that still has records. */
interface Unswept {
  readonly key: number;
  readonly revision: number;
}

/** The SQL. A method of more than one statement is to be called inside a transaction. */
export class Tables {
  private readonly selectPosition: Statement<[string], Position>;
  private readonly selectPositionAndId: Statement<[revision: number, stream: string], [Position, string | null]>;
  private readonly selectOutline: Statement<Page, string>;
  private readonly selectData: Statement<Page, [string]>;
  private readonly selectNames: Statement<[], string>;
  private readonly selectUnswept: Statement<[], Unswept>;
  private readonly selectLastSizes: Statement<[number], number>;
  private readonly begin: Statement<[string]>;
  private readonly advance: Statement<[to: number, stream: string, from: number, follows: string | null]>;
  private readonly insert: Statement<[stream: string, revision: number, id: string, data: string]>;
  private readonly markDeleted: Statement<[string]>;
  private readonly deleteAfter: Statement<[number, number]>;
  private readonly rewind: Statement<[number, number]>;

  constructor(db: Database) {
    const column = <P extends unknown[], R>(sql: string): Statement<P, R> => db.prepare(sql).pluck();

    this.selectPosition = column(`SELECT ${POSITION} FROM streams WHERE name = ?`);
    this.selectPositionAndId = db
      .prepare(
        `SELECT ${POSITION}, (SELECT id FROM records WHERE stream = key AND revision = ?) FROM streams WHERE name = ?`,
      )
      .raw();
    this.selectOutline = column(`
      SELECT json_array(json_group_array(revision), json_group_array(size), json_group_array(id))
      FROM (SELECT revision, octet_length(data) AS size, id ${PAGE})`);
    this.selectData = db.prepare(`SELECT data ${PAGE}`).raw();
    this.selectNames = column('SELECT name FROM streams WHERE NOT deleted ORDER BY key');
    this.selectUnswept = db.prepare('SELECT key, revision FROM streams WHERE deleted AND revision > 0');
    this.selectLastSizes = column(`
      SELECT octet_length(data) FROM records WHERE stream = ? ORDER BY revision DESC LIMIT ${SWEEP_RECORDS}`);
    this.begin = db.prepare('INSERT INTO streams (name, revision) VALUES (?, 0) ON CONFLICT DO NOTHING');
    this.advance = db.prepare(`
      UPDATE streams SET revision = ?1 WHERE name = ?2 AND revision = ?3 AND NOT deleted
      AND (?4 IS NULL OR ?4 = (SELECT id FROM records WHERE stream = key AND revision = ?3))`);
    this.insert = db.prepare(`
      INSERT INTO records (stream, revision, id, data) VALUES ((SELECT key FROM streams WHERE name = ?), ?, ?, ?)`);
    this.markDeleted = db.prepare(`
      INSERT INTO streams (name, revision, deleted) VALUES (?, 0, TRUE)
      ON CONFLICT (name) DO UPDATE SET deleted = TRUE`);
    this.deleteAfter = db.prepare('DELETE FROM records WHERE stream = ? AND revision > ?');
    this.rewind = db.prepare('UPDATE streams SET revision = ? WHERE key = ?');
  }

  position(stream: string): Position {
    return this.selectPosition.get(stream) ?? 0;
  }

  head(stream: string, known?: Landmark): number {
    const [position = 0, id] = this.selectPositionAndId.get(known?.revision ?? 0, stream) ?? [];
    return checkedHead(stream, position, known, id);
  }

  page(stream: string, afterRevision: number, limit: number, known?: Landmark): StoredRecord[] {
    if (known && this.idAt(stream, known.revision) !== known.id) return [];
    const [revisions, sizes, ids] = outline.parse(
      JSON.parse(this.selectOutline.get(stream, afterRevision, limit) ?? ''),
    );
    const length = Math.min(unbroken(afterRevision, revisions), pageLength(sizes));
    return this.selectData.all(stream, afterRevision, length).map(([data], index) => ({ id: ids[index] ?? '', data }));
  }

  names(): string[] {
    return this.selectNames.all();
  }

  /** A refusal is given and not thrown, since it must not roll back the other appends in its transaction. */
  append(
    stream: string,
    expectedRevision: number,
    records: readonly StoredRecord[],
    follows?: string,
  ): Error | undefined {
    if (expectedRevision === 0 && follows === undefined) this.begin.run(stream);
    if (this.advance.run(expectedRevision + records.length, stream, expectedRevision, follows ?? null).changes === 0)
      return refusal(stream, expectedRevision, { isDeleted: this.position(stream) === DELETED });
    records.forEach(({ id, data }, index) => this.insert.run(stream, expectedRevision + index + 1, id, data));
    return undefined;
  }

  tombstone(stream: string): void {
    this.markDeleted.run(stream);
  }

  hasUnswept(): boolean {
    return this.selectUnswept.get() !== undefined;
  }

  /** Removes the last page of one deleted stream. */
  sweep(): void {
    const stream = this.selectUnswept.get();
    if (!stream) return;
    const sizes = this.selectLastSizes.all(stream.key);
    const kept = sizes.length > 0 ? stream.revision - pageLength(sizes) : 0;
    this.deleteAfter.run(stream.key, kept);
    this.rewind.run(kept, stream.key);
  }

  private idAt(stream: string, revision: number): string | null | undefined {
    return this.selectPositionAndId.get(revision, stream)?.[1];
  }
}

/** How many records of these sizes make a page. SQLite knows a record's size without loading it. */
function pageLength(sizes: readonly number[]): number {
  let total = 0;
  const last = sizes.findIndex((size) => (total += size) >= PAGE_BYTES);
  return last === -1 ? sizes.length : last + 1;
}
