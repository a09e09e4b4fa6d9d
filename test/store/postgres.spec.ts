import pg from 'pg';
import { RevisionConflict, type StoredRecord, StoreUnavailable } from '../../src/store/event-log.js';
import { prepareSession } from '../../src/store/postgres/connection.js';
import { eventually } from '../support/eventually.js';
import { conformsToEventLog } from './conformance.js';
import { readAll, record, records, rewindSql, useLogs, watch } from './logs.js';
import { describeWithPgBouncer, usePgBouncer } from './pgbouncer.js';
import { describeWithPostgres, query, useCluster } from './postgres-cluster.js';

describeWithPostgres('PostgreSQL', () => {
  const cluster = useCluster();

  const rewind = (stream, revision) => query(cluster.address('postgres'), rewindSql('annals_', stream, revision));

  describe('as an event log', () => conformsToEventLog(() => cluster.address('postgres'), rewind));

  describeWithPgBouncer('behind PgBouncer', () => {
    const pooler = usePgBouncer(cluster);
    const open = useLogs();

    describe('in transaction mode', () => conformsToEventLog(() => pooler.address('transaction'), rewind));

    it('appends, reads and follows in session mode', async () => {
      const [log, other] = [await open(pooler.address('session')), await open(pooler.address('session'))];
      const [seen, batch] = [watch(other, 'a'), records(2)];
      await log.append('a', 0, batch);
      await eventually(() => expect(seen.head).toBe(2));
      expect(await readAll(other, 'a')).toEqual(batch);
    });

    it('leaves no setting in a session that others share', async () => {
      await open(pooler.address('transaction'));
      expect(await query(pooler.address('transaction'), 'SHOW statement_timeout')).toEqual([
        { statement_timeout: '0' },
      ]);
    });

    it('refuses a database whose commits are not durable', async () => {
      const name = (await cluster.newDatabase()).split('/').at(-1);
      await query(cluster.address(name), `ALTER DATABASE ${name} SET synchronous_commit = off`);
      await expect(open(pooler.address(name))).rejects.toThrow('synchronous_commit must be on');
    });
  });

  describe('as a server', () => {
    const open = useLogs();
    let address: string;
    beforeEach(async () => (address = await cluster.newDatabase()));

    it('adds the table of snapshots to an earlier store, or does without it if its role may not', async () => {
      await (await open(address)).append('a', 0, records(1));
      await query(
        address,
        `DROP TABLE annals_snapshots; CREATE ROLE narrow LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC;
         GRANT ALL ON ALL TABLES IN SCHEMA public TO narrow`,
      );
      const narrow = await open(address.replace('//annals@', '//narrow@'));
      await expect(narrow.snapshots.put('a', 0, Buffer.from('x'))).rejects.toThrow('annals_snapshots');
      expect([await narrow.snapshots.get('a', 0), await narrow.head('a')]).toEqual([undefined, 1]);
      await narrow.delete('b');

      const log = await open(address);
      for (let part = 0; part < 20; part++) await log.snapshots.put('a', part, Buffer.from('x'));
      const parts = () => query(address, 'SELECT count(*)::integer AS parts FROM annals_snapshots');
      expect(await parts()).toEqual([{ parts: 20 }]);
      await log.delete('a');
      expect(await parts()).toEqual([{ parts: 0 }]);
    });

    it('lets several instances create the schema at once', async () => {
      await Promise.all(Array.from({ length: 8 }, () => open(address)));
      expect(await query(address, 'TABLE annals_schema')).toEqual([{ version: 1 }]);
    });

    it('sets up a session of its own, but for what the address sets', async () => {
      const client = new pg.Client(`${address}?options=-c%20synchronous_commit%3Dremote_apply`);
      await client.connect();
      expect(await prepareSession(client, 1234)).toBe(true);
      const shown = await client.query('SHOW statement_timeout; SHOW synchronous_commit').finally(() => client.end());
      expect(shown.flatMap(({ rows }) => rows)).toEqual([
        { statement_timeout: '1234ms' },
        { synchronous_commit: 'remote_apply' },
      ]);
    });

    it('refuses the schema of a newer release', async () => {
      await open(address);
      await query(address, 'UPDATE annals_schema SET version = 2');
      await expect(open(address)).rejects.toThrow('its schema is version 2');
    });

    it('refuses a database that would alter text', async () => {
      const latin = await cluster.newDatabase('ENCODING LATIN1 TEMPLATE template0');
      await expect(open(latin)).rejects.toThrow('its encoding is LATIN1, and must be UTF8');
    });

    it('removes the records of a deleted stream, while another instance does too', async () => {
      const [log, other] = [await open(address), await open(address)];
      await Promise.all([log.append('a', 0, records(4500)), log.append('b', 0, records(2))]);
      await Promise.all([log.delete('a'), other.delete('a')]);
      expect(await query(address, 'SELECT count(*)::int FROM annals_records')).toEqual([{ count: 2 }]);
    });

    it('tells a follower of a change that nobody announced', async () => {
      const log = await open(address);
      const seen = watch(log, 'a');
      await query(address, "INSERT INTO annals_streams (name, revision) VALUES ('a', 7)");
      await eventually(() => expect(seen.head).toBe(7));
    });

    it('gives up on calls that the server keeps waiting, and then recovers', async () => {
      const log = await eventually(() => open(address, 500));
      const blocker = new pg.Client(address);
      await blocker.connect();
      await blocker.query('BEGIN; LOCK annals_streams');
      const calls = [log.append('a', 0, records(1)), log.head('a'), log.read('a', 0, 1), log.list(), log.delete('a')];
      await Promise.all(calls.map((call) => expect(call).rejects.toThrow(StoreUnavailable)));
      await blocker.end();
      expect(await eventually(() => log.head('b'))).toBe(0);
    });

    it('is unavailable while the server is stopped, and then serves and follows again', async () => {
      const [log, other] = [await open(address), await open(address)];
      const seen = watch(other, 'a');
      await cluster.stop();
      await expect(log.append('a', 0, records(1))).rejects.toThrow(StoreUnavailable);
      await cluster.start();
      await log.append('a', 0, records(1));
      await eventually(() => expect(seen.head).toBe(1));
    });

    it('keeps every acknowledged append, once, when the server crashes under load', async () => {
      await query(address, `ALTER DATABASE ${address.split('/').at(-1)} SET synchronous_commit = off`);
      const log = await open(address);
      let isCrashing = true;
      const write = async (stream: string) => {
        const sent: StoredRecord[] = [];
        while (isCrashing) {
          const revision = sent.push(record()) - 1;
          const send = () => log.append(stream, revision, [sent[revision]]);
          await send().catch(() => eventually(() => send().catch(unlessConflict)));
        }
        return sent;
      };
      const streams = ['a', 'b', 'c', 'd'];
      const writing = Promise.all(streams.map(write));
      await eventually(async () => expect(await log.head('a')).toBeGreaterThan(20));
      await cluster.restart('immediate').finally(() => (isCrashing = false));
      const acknowledged = await writing;
      expect(await Promise.all(streams.map((stream) => readAll(log, stream)))).toEqual(acknowledged);
    });
  });
});

function unlessConflict(error: unknown) {
  if (!(error instanceof RevisionConflict)) throw error;
}
