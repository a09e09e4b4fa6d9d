import { connectivityState } from '@grpc/grpc-js';
import { RevisionConflict, StoreUnavailable } from '../../src/store/event-log.js';
import { createClient } from '../../src/store/kurrentdb/create-client.js';
import { eventually } from '../support/eventually.js';
import { conformsToEventLog } from './conformance.js';
import { readAll, records, useLogs, watch } from './logs.js';
import { KurrentDbDouble } from './kurrentdb-double.js';

const realServer = process.env.ANNALS_TEST_KURRENTDB;

if (realServer) describe('a real KurrentDB server, as an event log', () => conformsToEventLog(() => realServer));

describe('a KurrentDB double', () => {
  let server: KurrentDbDouble;
  beforeEach(() => (server = new KurrentDbDouble()).start());
  afterEach(() => server.stop());

  describe('as an event log', () =>
    conformsToEventLog(
      () => server.address,
      (stream, revision) => server.model.rewind(`annals-${stream}`, revision),
    ));

  describe('as a server', () => {
    const open = useLogs();

    it.each(['error', 'silence'] as const)(
      'stores once an append that met with %s and is sent again',
      async (fault) => {
        const log = await eventually(() => open(server.address, 1000));
        const [first, second] = [records(1), records(2)];
        await log.append('a', 0, first);
        const seen = watch(log, 'a');
        await eventually(() => expect(seen.head).toBe(1));
        server.fault = fault;
        await expect(log.append('a', 1, second)).rejects.toThrow(StoreUnavailable);
        server.fault = undefined;
        await eventually(() => log.append('a', 1, second));
        expect(await readAll(log, 'a')).toEqual([...first, ...second]);
        await log.append('a', 3, records(1));
        await eventually(() => expect(seen.head).toBe(4));
      },
    );

    it('is unavailable while the server is stopped, and then serves and follows again', async () => {
      const [log, other] = [await open(server.address), await open(server.address)];
      const seen = watch(other, 'a');
      await eventually(() => expect(seen.head).toBe(0));
      server.stop();
      const appends = Array.from({ length: 50 }, (_, index) => log.append(`b${index}`, 1, records(1)));
      await Promise.all([...appends, log.head('a')].map((call) => expect(call).rejects.toThrow(StoreUnavailable)));
      await expect(log.head('a')).rejects.toThrow(StoreUnavailable);

      await server.start();
      const batch = records(1);
      await eventually(() => log.append('a', 0, batch));
      expect(await eventually(() => readAll(log, 'a'))).toEqual(batch);
      await eventually(() => expect(seen.head).toBe(1));
    });

    it('tells followers of what they missed when a subscription simply ends', async () => {
      const log = await open(server.address);
      const seen = watch(log, 'a');
      await eventually(() => expect(seen.head).toBe(0));
      for (const subscription of server.subscriptions) subscription.end();
      await log.append('a', 0, records(1));
      await eventually(() => expect(seen.head).toBe(1));
    });

    it('follows for a user who may not subscribe to every stream', async () => {
      server.isAdmin = false;
      const log = await open(server.address);
      const seen = watch(log, 'a');
      await log.append('a', 0, records(1));
      await eventually(() => expect(seen.head).toBe(1));
    });

    it('ends its subscription when it is closed', async () => {
      const log = await open(server.address);
      watch(log, 'a');
      await eventually(() => expect(server.subscriptions.size).toBe(1));
      await log.close();
      await eventually(() => expect(server.subscriptions.size).toBe(0));
    });

    it('decodes a percent-encoded user name and password for its reads', async () => {
      await open(server.address.replace('//', '//g%40m:p%40ss%2F%3A%231@'));
      expect(atob(server.authorization.replace('Basic ', ''))).toBe('g@m:p@ss/:#1');
    });

    it('starts against a follower, and reads and writes on the leader', async () => {
      const follower = Object.assign(new KurrentDbDouble(), { leader: server });
      await follower.start();
      try {
        const [log, batch] = [await open(follower.address), records(2)];
        await log.append('a', 0, batch);
        expect(await readAll(log, 'a')).toEqual(batch);
        expect(server.model.get('annals-a')).toHaveLength(2);
      } finally {
        follower.stop();
      }
    });

    it("closes a client's channel when it is disposed of", async () => {
      const client = createClient(server.address);
      await client.tombstoneStream('a');
      const channel = await client.getChannel();
      await client.dispose();
      await eventually(() => expect(channel.getConnectivityState(false)).toBe(connectivityState.SHUTDOWN));
    });

    it('reports a conflict even if the address tells the client not to', async () => {
      const log = await open(`${server.address}&throwOnAppendFailure=false`);
      await expect(log.append('a', 3, records(1))).rejects.toThrow(RevisionConflict);
    });

    it("refuses to read another program's event as a record", async () => {
      const event = { id: crypto.randomUUID(), type: 'Order', contentType: 'application/json' };
      server.model.append('annals-a', 'any', [{ ...event, data: new Uint8Array(Buffer.from('{}')) }]);
      const log = await open(server.address);
      await expect(log.read('a', 0, 1)).rejects.toThrow('some other program has written to annals-a');
    });
  });
});
