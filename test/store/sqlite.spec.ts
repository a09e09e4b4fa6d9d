import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { openDatabase } from '../../src/store/sqlite/database.js';
import { StoreUnavailable } from '../../src/store/event-log.js';
import { prepareDatabase } from '../../src/store/sqlite/schema.js';
import { SqliteStore } from '../../src/store/sqlite/sqlite-store.js';
import { eventually } from '../support/eventually.js';
import { scratchFolder } from '../support/process.js';
import { conformsToEventLog } from './conformance.js';
import { MIB, readAll, record, records, rewindSql, useLogs } from './logs.js';

const newFile = () => `${scratchFolder()}/data/annals.db`;

describe('SQLite, as an event log', () => {
  const file = newFile();
  conformsToEventLog(
    () => `sqlite:${file}`,
    (stream, revision) => {
      const db = openDatabase(file);
      db.exec(rewindSql('', stream, revision));
      db.close();
    },
  );
});

describe('SQLite', () => {
  const open = useLogs();
  let file: string;
  let db;
  const rows = () => db.prepare('SELECT count(*) FROM records').pluck().get();

  beforeEach(() => {
    file = newFile();
    mkdirSync(dirname(file));
    db = openDatabase(file);
  });
  afterEach(() => db.close());

  it('flushes each commit past the cache of the disk', () => {
    prepareDatabase(db);
    expect(['synchronous', 'fullfsync'].map((name) => db.pragma(name, { simple: true }))).toEqual([2, 1]);
  });

  (process.platform === 'win32' ? it.skip : it)('creates files that only their owner can read', async () => {
    const fresh = newFile();
    await (await open(`sqlite:${fresh}`)).append('a', 0, records(1));
    expect(['', '-wal', '-shm'].map((end) => statSync(fresh + end).mode & 0o777)).toEqual([0o600, 0o600, 0o600]);
  });

  it('runs in memory', async () => {
    const log = await open('sqlite::memory:');
    await log.append('a', 0, records(2));
    expect(await log.head('a')).toBe(2);
    expect(await (await open('sqlite::memory:')).list()).toEqual([]);
  });

  it('commits the appends of one turn together, in order', async () => {
    const log = await open(`sqlite:${file}`);
    const appends = [0, 1, 2].map((revision) => log.append('a', revision, records(1)));
    expect(rows()).toBe(0);
    await appends[0];
    expect(rows()).toBe(3);
  });

  it("waits for another writer's lock, and answers reads meanwhile", async () => {
    const log = await open(`sqlite:${file}`);
    db.exec('BEGIN IMMEDIATE');
    const append = log.append('a', 0, records(1));
    await new Promise(setImmediate);
    expect(await log.head('a')).toBe(0);
    db.exec('COMMIT');
    await append;
    expect(await log.head('a')).toBe(1);
  });

  it('waits to open a file that another connection has to itself', async () => {
    db.exec('BEGIN EXCLUSIVE');
    setTimeout(() => db.exec('COMMIT'), 100);
    expect(await (await open(`sqlite:${file}`)).list()).toEqual([]);
  });

  it('is unavailable while a lock outlasts the timeout, and then recovers', async () => {
    const log = await open(`sqlite:${file}`, 200);
    db.exec('BEGIN IMMEDIATE');
    await expect(log.append('a', 0, records(1))).rejects.toThrow(StoreUnavailable);
    db.exec('COMMIT');
    await eventually(() => log.append('b', 0, records(1)));
    expect(await log.head('b')).toBe(1);
  });

  it('is unavailable while it has no room, still reads, and recovers once there is', async () => {
    const opening = jest.spyOn(SqliteStore, 'open');
    const log = await open(`sqlite:${file}`);
    const { db: connection } = await opening.mock.results[0].value;
    opening.mockRestore();
    const [small, large] = [records(1), [record('x'.repeat(MIB))]];
    await log.append('a', 0, small);

    connection.pragma('max_page_count = 100');
    await expect(log.append('a', 1, large)).rejects.toEqual(
      new StoreUnavailable('The store is unavailable: database or disk is full'),
    );
    expect(await readAll(log, 'a')).toEqual(small);

    connection.pragma('max_page_count = 100000');
    await log.append('a', 1, large);
    expect(await log.head('a')).toBe(2);
  });

  it.each([
    ['many small', () => records(5000)],
    ['a few large', () => Array.from({ length: 4 }, () => record('x'.repeat(4 * MIB)))],
  ])('removes %s records over several turns, and shows none meanwhile', async (_, batch) => {
    const log = await open(`sqlite:${file}`);
    await log.append('a', 0, batch());
    const counts = new Set();
    const deleting = log.delete('a');
    while ((await log.head('a')) > 0) continue;
    while (!counts.has(0)) {
      await new Promise(setImmediate);
      expect(await readAll(log, 'a')).toEqual([]);
      counts.add(rows());
    }
    await deleting;
    expect(counts.size).toBeGreaterThanOrEqual(4);
  });

  it('finishes a deletion that was cut short', async () => {
    const log = await open(`sqlite:${file}`);
    await log.append('a', 0, records(2500));
    await Promise.all([log.delete('a'), log.close()]);
    expect(rows()).toBe(2500);
    await open(`sqlite:${file}`);
    await eventually(() => expect(rows()).toBe(0));
  });

  it('refuses the schema of a newer release', async () => {
    await open(`sqlite:${file}`);
    db.pragma('user_version = 2');
    await expect(open(`sqlite:${file}`)).rejects.toThrow('its schema is version 2');
  });

  it("refuses another program's database, and leaves it as it was", async () => {
    db.exec('CREATE TABLE recipes (name)');
    const before = readFileSync(file);
    await expect(open(`sqlite:${file}`)).rejects.toThrow('some other program');
    expect(readFileSync(file)).toEqual(before);
  });

  it('refuses a file that is no database', async () => {
    writeFileSync(file, 'Dear diary, '.repeat(100));
    await expect(open(`sqlite:${file}`)).rejects.toThrow(
      `Cannot open the store sqlite:${file}: file is not a database`,
    );
  });
});
