import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { backUpSqlite } from '../../src/store/open-log.js';
import { eventually } from '../support/eventually.js';
import { scratchFolder } from '../support/process.js';
import { readAll, records, useLogs, watch } from './logs.js';
import { startWriter } from './writer.js';

const newFile = () => `${scratchFolder()}/data/annals.db`;
const open = useLogs();
const idsIn = async (address: string) => (await readAll(await open(address), 'a')).map(({ id }) => id);

let file: string;
let address: string;
beforeEach(() => (address = `sqlite:${(file = newFile())}`));

/** Does something while another process is writing, and then kills it. Gives what it had acknowledged by then. */
async function whileWriting(action: (acknowledged: string[]) => Promise<void> | void = () => undefined) {
  const writer = startWriter(address, 'a', 100_000);
  try {
    await eventually(() => expect(writer.acknowledged.length).toBeGreaterThan(50));
    await action([...writer.acknowledged]);
  } finally {
    writer.kill();
    await writer.exitCode;
  }
  return writer.acknowledged;
}

describe('several processes on one SQLite file', () => {
  it('create it together, and land each of their racing appends once', async () => {
    const writers = Array.from({ length: 3 }, () => startWriter(address, 'a', 100));
    expect(await Promise.all(writers.map(({ exitCode }) => exitCode))).toEqual([0, 0, 0]);
    expect((await idsIn(address)).sort()).toEqual(writers.flatMap(({ acknowledged }) => acknowledged).sort());
  });

  it("follow each other's appends", async () => {
    const seen = watch(await open(address), 'a');
    await startWriter(address, 'a', 3).exitCode;
    await eventually(() => expect(seen.head).toBe(3));
  });

  it('lose no acknowledged append when one is killed', async () => {
    const acknowledged = await whileWriting();
    expect((await idsIn(address)).slice(0, acknowledged.length)).toEqual(acknowledged);
  });
});

describe('a backup', () => {
  let copy: string;
  beforeEach(() => (copy = newFile()));

  it('of a store in use is one private file, with all that had been acknowledged', async () => {
    await whileWriting(async (acknowledged) => {
      await backUpSqlite(address, copy);
      expect(readdirSync(dirname(copy))).toEqual(['annals.db']);
      expect(statSync(copy).mode & 0o077).toBe(0);
      expect((await idsIn(`sqlite:${copy}`)).slice(0, acknowledged.length)).toEqual(acknowledged);
    });
  });

  it('never overwrites a file', async () => {
    await (await open(address)).append('a', 0, records(1));
    mkdirSync(dirname(copy));
    writeFileSync(copy, 'precious');
    await expect(backUpSqlite(address, copy)).rejects.toThrow('already exists');
    expect(readFileSync(copy, 'utf8')).toBe('precious');
  });

  it('lets only one of two at once have the name', async () => {
    await open(address);
    const outcomes = await Promise.allSettled([backUpSqlite(address, copy), backUpSqlite(address, copy)]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    expect(readdirSync(dirname(copy))).toEqual(['annals.db']);
  });

  it('leaves nothing behind when it fails part of the way through', async () => {
    const log = await open(address);
    await log.append('a', 0, records(1000));
    await log.close();
    writeFileSync(file, readFileSync(file).fill(0xff, 40_000));
    await expect(backUpSqlite(address, copy)).rejects.toThrow('malformed');
    expect(readdirSync(dirname(copy))).toEqual([]);
  });

  it('does not create a store that is missing', async () => {
    await expect(backUpSqlite(address, copy)).rejects.toThrow('there is no such file');
    expect([file, copy].filter(existsSync)).toEqual([]);
  });

  it('is refused for another kind of store', async () => {
    await expect(backUpSqlite('postgres://gm:secret@db.invalid/annals', copy)).rejects.toThrow(
      'Cannot back up the store postgres://db.invalid/annals: it is not a SQLite store',
    );
  });
});
