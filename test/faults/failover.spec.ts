import { openDatabase } from '../../src/store/sqlite/database.js';
import { Bookmark } from '../../src/campaigns/log/bookmark.js';
import { HistoryLost } from '../../src/store/event-log.js';
import { openLog } from '../../src/store/open-log.js';
import { rewindSql } from '../store/logs.js';
import { describeWithPostgres, useCluster } from '../store/postgres-cluster.js';
import { Client, sheet } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { openSse } from '../support/feeds.js';
import { scratchStore } from '../support/process.js';
import { startService } from '../support/service.js';

/** Two instances on one store. Gives a function that makes a campaign with Ann in it, and its GM's client at each. */
function useTwoInstances(address) {
  const services = [];
  beforeAll(async () => {
    while (services.length < 2)
      services.push(await startService({ log: await openLog(address(), { timeoutMs: 20_000 }) }));
  });
  afterEach(() => services[0].faults.splice(0));
  afterAll(() => Promise.all(services.map(({ stop, campaigns }) => stop().then(() => campaigns.host.log.close()))));
  return async () => {
    const gm = await services[0].newCampaign();
    await gm.add('ann');
    return { service: services[0], gm, elsewhere: new Client(services[1].url, gm) };
  };
}

const cast = async (gm) => (await gm.all('/characters')).map(({ id }) => id);
const lossesOf = ({ faults }) => new Set(faults.filter((fault) => fault instanceof HistoryLost));

describe('a store that is put back from a backup', () => {
  const store = scratchStore();
  const newTable = useTwoInstances(() => store);
  function restore({ id }, revision) {
    const db = openDatabase(store.slice('sqlite:'.length), 5000);
    db.exec(rewindSql('', id, revision));
    db.close();
  }

  test.each([
    ['shorter', []],
    ['as long again', ['cat']],
    ['longer', ['cat', 'dan']],
  ])('and is %s is read afresh, and the loss is reported once', async (_, added) => {
    const { service, gm, elsewhere } = await newTable();
    await gm.add('bob');
    restore(gm, 2);
    for (const id of added) await elsewhere.add(id);

    await gm.add('eve');
    for (const client of [gm, elsewhere]) expect(await cast(client)).toEqual(['ann', ...added, 'eve']);
    expect(await gm.all('/timeline')).toEqual(await elsewhere.all('/timeline'));
    expect(service.faults.map(({ message }) => message)).toEqual([
      expect.stringMatching(`^ACKNOWLEDGED WRITES ARE GONE: .* record 3 of campaign ${gm.id}`),
    ]);
  });

  test('between the check of the head and the append takes no write that was decided before', async () => {
    const { service, gm, elsewhere } = await newTable();
    await gm.add('bob');
    const { log } = service.campaigns.host;
    jest.spyOn(log, 'append').mockImplementationOnce(async (...args) => {
      restore(gm, 2);
      await elsewhere.add('cat');
      return log.append(...args);
    });
    expect((await gm.send('POST', '/commands/createDicelessCharacter', sheet('cat'))).status).toBe(503);
    expect([await cast(gm), await gm.revision(), lossesOf(service).size]).toEqual([['ann', 'cat'], 3, 1]);
  });

  test('forgets the idempotency key of a lost write, so that a retry makes it again', async () => {
    const { gm, elsewhere } = await newTable();
    const keyed = gm.with({ 'Idempotency-Key': 'once' });
    await keyed.add('bob');
    restore(gm, 2);
    await elsewhere.add('cat');
    await keyed.add('bob');
    expect([(await cast(gm)).sort(), await gm.revision()]).toEqual([['ann', 'bob', 'cat'], 4]);
  });

  test('ends a feed that has sent a lost record', async () => {
    const { gm, elsewhere } = await newTable();
    const feed = await openSse(gm);
    await gm.add('bob');
    expect((await feed.next()).data.revision).toBe(3);
    restore(gm, 2);
    await elsewhere.add('cat');
    await gm.add('dan');
    expect(await feed.next()).toMatchObject({ event: 'problem', data: { code: 'STALE_REVISION' } });
  });

  test('stops a reader who saw a lost record, and no other, though the campaign had left memory', async () => {
    const { service, gm, elsewhere } = await newTable();
    const { cache } = service.campaigns;
    const early = new Bookmark(await cache.open(gm.id));
    await gm.add('bob');
    const late = new Bookmark(await cache.open(gm.id));
    cache.drop(gm.id);
    restore(gm, 2);
    await elsewhere.add('cat');
    await early.moveTo(await cache.open(gm.id));
    await expect(late.moveTo(await cache.open(gm.id))).rejects.toMatchObject({ code: 'STALE_REVISION' });
  });
});

describeWithPostgres('PostgreSQL', () => {
  const cluster = useCluster();
  const newTable = useTwoInstances(() => cluster.address('postgres'));

  test('fails over to a replica that is behind, and both instances go on from what it has', async () => {
    const { service, gm, elsewhere } = await newTable();
    await cluster.replicate();
    await gm.add('bob');
    await cluster.failOver();
    await eventually(() => expect(service.campaigns.host.log.head(gm.id)).rejects.toThrow('is a standby'));
    await cluster.promote();

    await elsewhere.add('cat');
    await gm.add('dan');
    for (const client of [gm, elsewhere]) expect(await cast(client)).toEqual(['ann', 'cat', 'dan']);
    expect(lossesOf(service).size).toBe(1);
  });
});

test('a store that goes back and fills the place again during each of two reads is not taken for a damaged one', async () => {
  const store = scratchStore();
  const log = await openLog(store, { timeoutMs: 20_000 });
  const service = await startService({ log });
  const gm = await service.newCampaign();
  await gm.add('ann');
  service.campaigns.cache.drop(gm.id);
  const [read, failovers] = [log.read.bind(log), [1, 2]];
  log.read = async (stream, after, ...more) =>
    (await read(stream, after, ...more)).slice(0, after === 0 ? 1 : failovers.pop() ? 0 : undefined);

  await gm.send('GET', '/characters').expect(503);
  expect(await cast(gm)).toEqual(['ann']);
  await service.stop();
  await log.close();
});
