import { resolve } from 'node:path';
import { DatabaseSync, type DatabaseSyncInstance, enhance, type EnhancedDatabaseSync } from '@photostructure/sqlite';

export const IN_MEMORY = ':memory:';

export type Database = EnhancedDatabaseSync<DatabaseSyncInstance>;

/** The driver's statement, with the types of its parameters and of its rows. */
export interface Statement<Parameters extends unknown[], Row = unknown> {
  get(...parameters: Parameters): Row | undefined;
  all(...parameters: Parameters): Row[];
  run(...parameters: Parameters): { changes: number };
}

/** `timeout` is how long SQLite itself waits for a lock. A path is resolved, or `file:…` would be read as a URI. */
export function openDatabase(path: string, timeout = 0): Database {
  return enhance(new DatabaseSync(path === IN_MEMORY ? path : resolve(path), { timeout }));
}

/**
 * SQLite moves its write-ahead log into the file as it closes, but the driver puts that off until its statements have
 * been garbage-collected. So it is done here, for whoever copies the file of a closed store.
 */
export function closeDatabase(db: Database): void {
  if (!db.isOpen) return;
  try {
    db.pragma('wal_checkpoint(TRUNCATE)');
  } catch {
    // The log stays, as after a crash, and nothing is lost.
  }
  db.close();
}
