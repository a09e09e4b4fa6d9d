import { openDatabase } from '../../src/store/sqlite/database.js';
import { openLog } from '../../src/store/open-log.js';
import { records, useLogs } from '../store/logs.js';
import { describeWithPostgres, query, useCluster } from '../store/postgres-cluster.js';
import { annals, scratchStore } from '../support/process.js';
import { startService } from '../support/service.js';

describe('on SQLite', () => {
  const store = scratchStore();
  let service, db;

  beforeAll(async () => {
    service = await startService({ log: await openLog(store, { timeoutMs: 10_000 }) });
    db = openDatabase(store.slice('sqlite:'.length));
  });
  afterAll(async () => {
    await service.stop();
    await service.campaigns.host.log.close();
    db.close();
  });

  const keyOf = ({ id }) => db.prepare('SELECT key FROM streams WHERE name = ?').pluck().get(id);

  test.each([
    ['is cut short', 'UPDATE records SET data = substr(data, 1, 50)', 'it is not JSON'],
    ['is some other JSON', "UPDATE records SET data = '[]'", 'it is not a record'],
    ['is from a newer release', "UPDATE records SET data = json_set(data, '$.format', 99)", 'it is in format 99'],
    [
      'has an unknown event',
      "UPDATE records SET data = json_set(data, '$.entry.events[0].type', 'Nonsense')",
      'Nonsense',
    ],
    ['is missing', 'DELETE FROM records', 'it is missing'],
  ])('a record that %s takes its own campaign out of service, and no other', async (_, damage, cause) => {
    const [harmed, other] = [await service.newCampaign(), await service.newCampaign()];
    for (const id of ['ann', 'bob', 'cat']) await harmed.add(id);
    db.prepare(`${damage} WHERE stream = ? AND revision = 3`).run(keyOf(harmed));
    service.campaigns.cache.drop(harmed.id);

    for (const answer of [
      await harmed.send('GET', ''),
      await harmed.send('POST', '/commands/advanceTime', { hours: 1 }),
    ]) {
      expect(answer.body).toMatchObject({ status: 500, code: 'CAMPAIGN_UNREADABLE' });
      expect(answer.body.detail).toMatch(new RegExp(`its record 3 can't be read: .*${cause}`));
    }
    await other.add('ann');
    expect((await service.http.get('/health/ready')).status).toBe(200);
  });

  test('verify names the damaged campaigns', async () => {
    const { code, stdout } = await annals(['verify', '--store', store]);
    expect([code, stdout.match(/its record 3 can't be read/g).length]).toEqual([1, 5]);
  });
});

test('a store that does not answer in time gives a 503 that names the limit', async () => {
  const store = scratchStore();
  const log = await openLog(store, { timeoutMs: 1000 });
  const service = await startService({ log });
  const gm = await service.newCampaign();
  const hog = openDatabase(store.slice('sqlite:'.length));
  hog.exec('BEGIN IMMEDIATE');
  const { body, headers } = await gm.send('POST', '/commands/advanceTime', { hours: 1 });
  hog.close();
  await service.stop();
  await log.close();
  expect([body.status, body.limit, headers['retry-after']]).toEqual([503, 'storeCallMs', '1']);
});

describeWithPostgres('on PostgreSQL', () => {
  const [cluster, open] = [useCluster(), useLogs()];

  test('a page ends where a record is missing', async () => {
    const [log, written] = [await open(cluster.address('postgres')), records(4)];
    await log.append('a', 0, written);
    await query(cluster.address('postgres'), 'DELETE FROM annals_records WHERE revision = 3');
    expect([await log.read('a', 0, 10), await log.read('a', 2, 10)]).toEqual([written.slice(0, 2), []]);
  });
});
