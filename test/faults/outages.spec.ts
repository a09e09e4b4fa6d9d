import { execFileSync, spawnSync } from 'node:child_process';
import supertest from 'supertest';
import { describeWithPostgres, useCluster } from '../store/postgres-cluster.js';
import { Client, sheet } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { openSse } from '../support/feeds.js';
import { annals, scratchStore, serve } from '../support/process.js';
import { useLoad } from './load.js';

const OUTAGES = Number(process.env.ANNALS_TEST_OUTAGES || 2);

const startLoad = useLoad();
const health = ({ url }) =>
  Promise.all(['live', 'ready'].map(async (check) => (await supertest(url).get(`/health/${check}`)).status));

describeWithPostgres('PostgreSQL', () => {
  const cluster = useCluster();

  test(
    `is stopped and started ${OUTAGES} times under load, and the service recovers with nothing lost`,
    async () => {
      const service = await serve(cluster.address('postgres').replace('@', ':hunter2@'));
      const campaigns = [await Client.create(service.url), await Client.create(service.url)];
      const feed = await openSse(campaigns[0]);
      const revisions = [];
      const reading = (async () => {
        for (let event; (event = await feed.next());) revisions.push(event.data.revision);
      })();
      const load = startLoad(campaigns, () => service.url);
      for (let outages = 0; outages < OUTAGES; outages++) {
        await load.more(20);
        await cluster.stop(outages % 2 ? 'fast' : 'immediate');
        await load.more(6, 'retries');
        expect(await health(service)).toEqual([200, 503]);
        await cluster.start();
      }
      await load.more(20);
      await load.finish();

      expect(await health(service)).toEqual([200, 200]);
      const all = Array.from({ length: (await campaigns[0].revision()) - 1 }, (_, index) => index + 2);
      await eventually(() => expect(revisions).toEqual(all));
      expect(await service.stop()).toBe(0);
      await reading;
      expect(service.output.stderr).toContain('"code":"STORE_UNAVAILABLE"');
      expect(service.output.stderr + service.output.stdout).not.toContain('hunter2');
      if (process.env.ANNALS_TEST_OUTAGES) process.stderr.write(`${load.count} writes were acknowledged.\n`);
    },
    60_000 * (OUTAGES + 1),
  );
});

// A limit on the size of the service's files stands in for the disk's. `prlimit` is Linux's.
const onLinux = spawnSync('prlimit', ['--version']).status === 0 ? test : test.skip;

onLinux('on a full disk writes are refused and reads go on, and with room again nothing has been lost', async () => {
  const store = scratchStore();
  const service = await serve(store);
  const setRoom = (bytes) => execFileSync('prlimit', [`--pid=${service.pid}`, `--fsize=${bytes}:`]);
  const [busy, quiet] = [await Client.create(service.url), await Client.create(service.url)];
  await quiet.add('ann');

  setRoom(500_000);
  const load = startLoad([busy], () => service.url);
  await load.more(30, 'retries');
  const big = sheet('big', { notes: 'n'.repeat(50_000) });
  expect(await quiet.refused('POST', '/commands/createDicelessCharacter', big)).toMatchObject({ status: 503 });
  expect(await quiet.standing('ann')).toBe('2/3');

  setRoom('unlimited');
  await load.more(20);
  await load.finish();
  expect(await service.stop()).toBe(0);
  expect((await annals(['verify', '--store', store])).code).toBe(0);
});
