import { randomUUID } from 'node:crypto';
import type { EventLog, StoredRecord } from '../../src/store/event-log.js';
import { openLog } from '../../src/store/open-log.js';

export const MIB = 1024 * 1024;

export const record = (data = '{}'): StoredRecord => ({ id: randomUUID(), data });

export const records = (count: number) => Array.from({ length: count }, (_, index) => record(`{"n":${index}}`));

export const newStream = () => `campaign-${randomUUID()}`;

/** Takes a stream back to a revision, in tables whose names have a prefix. */
export const rewindSql = (prefix: string, stream: string, revision: number) => `
  DELETE FROM ${prefix}records
  WHERE stream = (SELECT key FROM ${prefix}streams WHERE name = '${stream}') AND revision > ${revision};
  UPDATE ${prefix}streams SET revision = ${revision} WHERE name = '${stream}';
  DELETE FROM ${prefix}streams WHERE name = '${stream}' AND revision = 0`;

export async function readAll(log: EventLog, stream: string) {
  const all: StoredRecord[] = [];
  for (let page; (page = await log.read(stream, all.length, 1000)).length > 0;) all.push(...page);
  return all;
}

/** Follows a stream as a feed would, and keeps the head that it read on the latest call back. */
export function watch(log: EventLog, stream: string) {
  const seen = { head: -1, stop: () => {} };
  const readHead = async () => (seen.head = await log.head(stream));
  let reading: Promise<unknown> = Promise.resolve();
  seen.stop = log.follow(stream, () => (reading = reading.then(readHead).catch(() => undefined)));
  return seen;
}

/** Gives a function that opens logs, which are closed after each test. */
export function useLogs() {
  const logs: EventLog[] = [];
  afterEach(() => Promise.all(logs.splice(0).map((log) => log.close())));
  return async (address: string, timeoutMs = 20_000) => {
    const log = await openLog(address, { timeoutMs });
    logs.push(log);
    return log;
  };
}
