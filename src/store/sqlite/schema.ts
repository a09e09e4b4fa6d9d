import { checkSchemaVersion } from '../store.js';
import type { Database, Statement } from './database.js';

/** "ANLS", in the file's header. */
const APPLICATION_ID = 0x414e4c53;
const VERSION = 1;

// A deleted stream's revision counts the records that are still to be swept.
// Records keep their rowid: without one, every search would load the large records that it passes.
const SCHEMA = `
  CREATE TABLE streams (
    key      INTEGER PRIMARY KEY,
    name     TEXT    NOT NULL UNIQUE,
    revision INTEGER NOT NULL,
    deleted  INTEGER NOT NULL DEFAULT FALSE
  ) STRICT;
  CREATE INDEX unswept ON streams (key) WHERE deleted AND revision > 0;
  CREATE TABLE records (
    stream   INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    id       TEXT    NOT NULL,
    data     TEXT    NOT NULL,
    PRIMARY KEY (stream, revision)
  ) STRICT;
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${VERSION};
`;

/** Makes a database ready for use. It is safe to repeat, and to run in several processes at once. */
export function prepareDatabase(db: Database): void {
  // Look before changing the journal, so that a refused file is left as it was.
  const isNew = !hasSchema(db);
  db.pragma('journal_mode = WAL');
  flushFully(db);
  db.pragma(`journal_size_limit = ${64 * 1024 * 1024}`);
  db.pragma('cache_size = -16000');
  const create = db.transaction(() => {
    if (!hasSchema(db)) db.exec(SCHEMA);
  });
  if (isNew) create.immediate();
}

/** On macOS a plain flush stops at the disk's cache. Elsewhere `fullfsync` changes nothing. */
export function flushFully(db: Database): void {
  db.pragma('synchronous = FULL');
  db.pragma('fullfsync = ON');
}

/** True for a store and false for an empty database. It throws for anything else. */
export function hasSchema(db: Database): boolean {
  const selectHeader: Statement<[], { application: number; version: number; objects: number }> = db.prepare(`
    SELECT application_id AS application, user_version AS version, (SELECT count(*) FROM sqlite_schema) AS objects
    FROM pragma_application_id, pragma_user_version`);
  const header = selectHeader.get();
  if (header?.application === 0 && header.objects === 0) return false;
  if (header?.application !== APPLICATION_ID) throw new Error('it is a database of some other program');
  checkSchemaVersion(header.version, VERSION);
  return true;
}
