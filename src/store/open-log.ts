import { describeStore, kindOf, sqlitePath } from './address.js';
import type { EventLog } from './event-log.js';
import { causeOf, within } from './failure.js';
import { backUp } from './sqlite/back-up.js';
import { SqliteStore } from './sqlite/sqlite-store.js';
import type { RemoteStore, Store, StoreOptions } from './store.js';
import { StoreLog } from './store-log.js';

export { describeStore };

/**
 * Opens the store at an address, and prepares it if it is new. A server's driver is loaded only if it is needed.
 * A failure is one line, with no password.
 */
export async function openLog(address: string, options: StoreOptions): Promise<EventLog> {
  try {
    return new StoreLog(await openStore(address, options), options);
  } catch (error) {
    throw failure('open', address, error);
  }
}

/** Copies a SQLite store, which may be in use, to a new file. The file appears whole or not at all. */
export async function backUpSqlite(address: string, toFile: string): Promise<void> {
  try {
    await backUp(sqlitePath(address), toFile);
  } catch (error) {
    throw failure('back up', address, error);
  }
}

async function openStore(address: string, options: StoreOptions): Promise<Store> {
  switch (kindOf(address)) {
    case 'sqlite':
      return SqliteStore.open(sqlitePath(address), options);
    case 'postgres': {
      const { PostgresStore } = await import('./postgres/postgres-store.js');
      return connect(new PostgresStore(address, options), options);
    }
    case 'kurrentdb': {
      const { KurrentDbStore } = await import('./kurrentdb/kurrentdb-store.js');
      return connect(new KurrentDbStore(address, options), options);
    }
  }
}

async function connect(store: RemoteStore, { timeoutMs }: StoreOptions): Promise<Store> {
  try {
    await within(timeoutMs, store.open());
    return store;
  } catch (error) {
    store.close().catch(() => undefined);
    throw error;
  }
}

/** It has no `cause`, because a driver's error may carry the whole address. */
function failure(verb: string, address: string, error: unknown): Error {
  return new Error(`Cannot ${verb} the store ${describeStore(address)}: ${causeOf(error)}`);
}
