import { randomBytes } from 'node:crypto';
import {
  type EventLog,
  HistoryLost,
  RevisionConflict,
  StoreUnavailable,
  StreamDeleted,
} from '../../src/store/event-log.js';
import { eventually } from '../support/eventually.js';
import { MIB, newStream, readAll, record, records, useLogs, watch } from './logs.js';

/**
 * What every store must do. Each test has its own streams and two handles, so the store need not be empty.
 * `rewind` makes the store lose a stream's records after a revision, as a failover or a restore does.
 */
export function conformsToEventLog(address: () => string, rewind?: (stream: string, revision: number) => unknown) {
  const open = useLogs();
  let log: EventLog;
  let other: EventLog;
  let stream: string;

  beforeEach(async () => {
    [log, other] = await Promise.all([open(address()), open(address())]);
    stream = newStream();
  });

  describe('appending', () => {
    it('counts a revision for each record, which another handle sees at once', async () => {
      await log.append(stream, 0, records(1));
      expect(await other.head(stream)).toBe(1);
      await other.append(stream, 1, records(3));
      expect(await log.head(stream)).toBe(4);
    });

    it.each([0, 1, 3])('writes none of a batch that expects revision %i of a stream at 2', async (expected) => {
      const first = records(2);
      await log.append(stream, 0, first);
      await expect(log.append(stream, expected, records(3))).rejects.toThrow(RevisionConflict);
      expect(await readAll(log, stream)).toEqual(first);
    });

    it('starts a stream only at revision 0', async () => {
      await expect(log.append(stream, 1, records(1))).rejects.toThrow(RevisionConflict);
      expect(await log.list()).not.toContain(stream);
    });

    it('makes no stream of an empty batch', async () => {
      await log.append(stream, 0, []);
      expect(await log.list()).not.toContain(stream);
    });

    it.each([0, 2])('lets one of many rivals for revision %i win, with its whole batch', async (revision) => {
      await log.append(stream, 0, records(revision));
      const batches = Array.from({ length: 12 }, () => records(3));
      const outcomes = await Promise.allSettled(
        batches.map((batch, index) => (index % 2 ? log : other).append(stream, revision, batch)),
      );
      const refusals = outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? [outcome.reason] : []));
      expect(refusals).toEqual(Array(11).fill(expect.any(RevisionConflict)));
      expect(await log.read(stream, revision, 99)).toEqual(batches[outcomes.findIndex((o) => o.status !== 'rejected')]);
    });

    it('does not let a conflict fail the appends made with it', async () => {
      const appends = [0, 5, 0].map((revision) => log.append(newStream(), revision, records(1)));
      const outcomes = await Promise.allSettled(appends);
      expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    });

    it('never stores the same records twice when they are sent again', async () => {
      const [batch, later] = [records(2), records(1)];
      const send = (to: EventLog) =>
        to.append(stream, 0, batch).catch((error) => expect(error).toBeInstanceOf(RevisionConflict));
      await Promise.all([send(log), send(other)]);
      await send(log);
      await log.append(stream, 2, later);
      await send(other);
      expect(await readAll(log, stream)).toEqual([...batch, ...later]);
    });

    it.each(['a\0b', 'a\ud800b'])('refuses %j, which it could not give back', async (data) => {
      await expect(log.append(stream, 0, [record(), record(data)])).rejects.toThrow(TypeError);
      expect(await log.head(stream)).toBe(0);
    });
  });

  describe('reading', () => {
    it('finds nothing in an unknown stream', async () => {
      expect(await log.head(stream)).toBe(0);
      expect(await log.read(stream, 0, 10)).toEqual([]);
    });

    it('gives the records after a revision, in order, up to a limit', async () => {
      const all = records(5);
      await log.append(stream, 0, all);
      expect(await log.read(stream, 1, 2)).toEqual(all.slice(1, 3));
      expect(await log.read(stream, 3, Infinity)).toEqual(all.slice(3));
      expect(await log.read(stream, 5, 10)).toEqual([]);
      expect(await log.read(stream, 9, 10)).toEqual([]);
    });

    it('pages through a long stream', async () => {
      const all = records(2500);
      await log.append(stream, 0, all);
      expect(await readAll(other, stream)).toEqual(all);
    });

    it('gives data back to the letter', async () => {
      const odd = [
        '',
        'NULL',
        '{ "b": 1.0, "a": 1e400, "a": "\\u0000\\ud800" }',
        '\ufeffmarked',
        'é e\u0301 ß İ \u202e 🧙🏽‍♀️ \u{10ffff} \uffff \ufffd \u2028',
        ` '"\\ {a,b} $1 %s \r\n\t\x01\x7f `,
      ].map((data) => record(data));
      await log.append(stream, 0, odd);
      expect(await readAll(other, stream)).toEqual(odd);
    });

    it('holds records of 8 MiB, and keeps pages of them short', async () => {
      const large = [record('x'.repeat(8 * MIB)), record('é"\\'.repeat(2 * MIB)), record()];
      for (const [revision, each] of large.entries()) await log.append(stream, revision, [each]);
      expect((await log.read(stream, 0, 10)).length).toBe(1);
      // Compared here, since Jest would print the whole of a mismatch.
      expect((await readAll(other, stream)).map(({ data }, n) => data === large[n].data)).toEqual([true, true, true]);
    });

    it('keeps streams apart, and lists each once', async () => {
      const names = [stream, stream.toUpperCase(), `${stream}-1`, `$${stream} é'%`];
      for (const name of names) await log.append(name, 0, [record(name)]);
      await log.append(stream, 1, records(1));
      for (const name of names) expect((await log.read(name, 0, 1))[0].data).toBe(name);
      expect((await other.list()).filter((name) => names.includes(name)).sort()).toEqual(names.sort());
    });
  });

  describe('naming a record', () => {
    it('appends only after the record that is named', async () => {
      const first = records(2);
      await log.append(stream, 0, first);
      await expect(log.append(stream, 2, records(1), first[0].id)).rejects.toThrow(RevisionConflict);
      await log.append(stream, 2, records(1), first[1].id);
      expect(await other.head(stream)).toBe(3);
    });

    it('serves a stream that has the record, however far it has moved on', async () => {
      const all = records(3);
      await log.append(stream, 0, all);
      for (const [index, { id }] of all.entries()) {
        expect(await other.head(stream, { revision: index + 1, id })).toBe(3);
        expect(await other.read(stream, 0, 10, { revision: index + 1, id })).toEqual(all);
      }
    });

    it('takes a deletion for no loss', async () => {
      const [only] = records(1);
      await log.append(stream, 0, [only]);
      await log.delete(stream);
      expect(await other.head(stream, { revision: 1, id: only.id })).toBe(0);
      await expect(other.append(stream, 1, records(1), only.id)).rejects.toThrow(StreamDeleted);
    });

    if (rewind)
      it.each([
        ['is gone', 0, 0],
        ['is shorter', 1, 0],
        ['is as long again', 1, 2],
        ['is longer', 1, 4],
      ])('neither serves nor appends to a stream that lost it, and %s', async (_, kept, added) => {
        const [before, after] = [records(3), records(added)];
        const lost = { revision: 3, id: before[2].id };
        await log.append(stream, 0, before);
        await rewind(stream, kept);
        await other.append(stream, kept, after);

        await expect(log.head(stream, lost)).rejects.toThrow(HistoryLost);
        await expect(log.append(stream, 3, records(1), lost.id)).rejects.toThrow(RevisionConflict);
        expect(await log.read(stream, 0, 10, lost)).toEqual([]);
        expect(await readAll(log, stream)).toEqual([...before.slice(0, kept), ...after]);
      });
  });

  describe('deleting', () => {
    it('leaves nothing of the stream to see, and harms no other', async () => {
      const [neighbour, kept] = [newStream(), records(2)];
      await Promise.all([log.append(stream, 0, records(1500)), log.append(neighbour, 0, kept)]);
      await log.delete(stream);
      expect(await other.head(stream)).toBe(0);
      expect(await other.read(stream, 0, 10)).toEqual([]);
      expect(await other.list()).not.toContain(stream);
      expect(await readAll(other, neighbour)).toEqual(kept);
    });

    it.each([0, 2])('bars an append at revision %i', async (revision) => {
      await log.append(stream, 0, records(2));
      await log.delete(stream);
      await expect(other.append(stream, revision, records(1))).rejects.toThrow(StreamDeleted);
    });

    it('bars a stream that never had records, and can be repeated', async () => {
      await Promise.all([log.delete(stream), other.delete(stream)]);
      await log.delete(stream);
      await expect(log.append(stream, 0, records(1))).rejects.toThrow(StreamDeleted);
    });

    it('wins a race with an append', async () => {
      await log.append(stream, 0, records(1));
      await Promise.all([other.append(stream, 1, records(1)).catch(() => undefined), log.delete(stream)]);
      expect(await readAll(other, stream)).toEqual([]);
    });
  });

  describe('following', () => {
    it.each(['the same', 'another'])('hears of appends and a deletion through %s handle', async (which) => {
      const writer = which === 'another' ? other : log;
      const seen = watch(log, stream);
      for (const revision of [0, 1, 2]) {
        await writer.append(stream, revision, records(1));
        await eventually(() => expect(seen.head).toBe(revision + 1));
      }
      await writer.delete(stream);
      await eventually(() => expect(seen.head).toBe(0));
    });

    it('stops one follower, however often it is asked to, and no other', async () => {
      const stopped = jest.fn();
      const stop = log.follow(stream, stopped);
      stop();
      const seen = watch(log, stream);
      stop();
      await other.append(stream, 0, records(1));
      await eventually(() => expect(seen.head).toBe(1));
      expect(stopped).not.toHaveBeenCalled();
    });

    it('follows hundreds of streams at once', async () => {
      for (let count = 0; count < 300; count++) log.follow(newStream(), () => undefined);
      const seen = watch(log, stream);
      await other.append(stream, 0, records(1));
      await eventually(() => expect(seen.head).toBe(1));
    });
  });

  describe('snapshots', () => {
    const shelve = async (handle: EventLog, name: string, parts: Uint8Array[]) => {
      for (const [part, bytes] of parts.entries()) await handle.snapshots.put(name, part, bytes);
    };
    const shelved = async (handle: EventLog, name: string) => {
      const parts = await Promise.all([0, 1, 2, 3].map((part) => handle.snapshots.get(name, part)));
      return parts.flatMap((bytes) => (bytes ? Buffer.from(bytes).toString('hex') : []));
    };
    const bytesOf = (...parts: string[]) => parts.map((hex) => new Uint8Array(Buffer.from(hex, 'hex')));

    beforeEach(() => log.append(stream, 0, records(2)));

    it('has none until one is put, and then gives each part to the byte, to any handle', async () => {
      expect(await shelved(other, stream)).toEqual([]);
      const parts = ['00ff80', randomBytes(MIB).toString('hex'), '7b7d'];
      await shelve(log, stream, bytesOf(...parts));
      expect(await shelved(other, stream)).toEqual(parts);
      expect(await shelved(other, newStream())).toEqual([]);
    });

    it('leaves nothing of the last one once another is begun', async () => {
      await shelve(log, stream, bytesOf('01', '02', '03'));
      await shelve(other, stream, bytesOf('04'));
      expect(await shelved(log, stream)).toEqual(['04']);
      await shelve(log, stream, bytesOf('05', '06'));
      expect(await shelved(other, stream)).toEqual(['05', '06']);
    });

    it('is no part of any stream', async () => {
      const [streams, stored] = [await log.list(), await readAll(log, stream)];
      await shelve(log, stream, bytesOf('01', '02'));
      expect([await log.list(), await readAll(log, stream), await log.head(stream)]).toEqual([streams, stored, 2]);
    });

    it("goes with its stream, takes no other's along, and can't be put back", async () => {
      const kept = newStream();
      await log.append(kept, 0, records(1));
      for (const name of [stream, kept]) await shelve(log, name, bytesOf('01', '02'));
      await other.delete(stream);
      expect(await shelved(log, stream)).toEqual([]);
      await shelve(log, stream, bytesOf('03'));
      expect([await shelved(log, stream), await shelved(log, kept)]).toEqual([[], ['01', '02']]);
    });
  });

  describe('closing', () => {
    it('lets pending appends finish, and keeps them for the next handle', async () => {
      const batch = records(2);
      await Promise.all([log.append(stream, 0, batch), log.close(), other.close()]);
      expect(await readAll(await open(address()), stream)).toEqual(batch);
    });

    it('refuses later calls', async () => {
      await log.close();
      await expect(log.append(stream, 0, records(1))).rejects.toThrow(StoreUnavailable);
      await expect(log.head(stream)).rejects.toThrow(StoreUnavailable);
    });
  });
}
