import { mint } from '../../src/campaigns/members/tokens.js';
import { Client } from '../support/client.js';
import { subscribe } from '../support/feeds.js';
import { useService } from '../support/service.js';

let now = 0;
const service = useService({ limits: { rateLimit: 3 }, now: () => new Date(now), corsOrigins: ['*'] });
let gm: Client;

beforeEach(async () => {
  now += 60_000;
  gm = await service.newCampaign();
  now += 60_000;
});

async function statuses(count, send) {
  const all = [];
  while (all.length < count) all.push((await send()).status);
  return all;
}
const stranger = () => new Client(service.url, { id: gm.id, token: mint('annals', gm.id, 1).text });

test('a token has so many requests a minute, and is told when to come back', async () => {
  expect(await statuses(3, () => gm.send('GET', ''))).toEqual([200, 200, 200]);
  now += 45_500;
  const { status, headers, body } = await gm.send('POST', '/commands/advanceTime', { hours: 1 });
  expect([status, headers['retry-after'], headers['access-control-allow-origin']]).toEqual([429, '15', '*']);
  expect(body).toMatchObject({ code: 'TOO_MANY_REQUESTS', limit: 'rateLimit' });
  now += 14_499;
  expect((await gm.send('GET', '')).status).toBe(429);
  now += 1;
  expect(await gm.revision()).toBe(1);
});

test('each answer tells how many requests are left and for how long, in either API and in a refusal', async () => {
  const told = [];
  for (const send of [
    () => gm.send('GET', ''),
    () => gm.request('POST', '/graphql').send({ query: '{ __typename }' }),
    () => gm.send('GET', '/fights/none'),
    () => gm.send('GET', ''),
  ]) {
    const { status, headers } = await send();
    told.push([status, ...['limit', 'remaining', 'reset'].map((name) => Number(headers[`ratelimit-${name}`]))]);
    now += 10_000;
  }
  expect(told).toEqual([
    [200, 3, 2, 60],
    [200, 3, 1, 50],
    [404, 3, 0, 40],
    [429, 3, 0, 30],
  ]);
});

test("a member's tokens and tickets share one count, their read-only tokens another, and a revoked one neither", async () => {
  const [phone, link] = [await gm.another({ label: 'phone' }), await gm.another({ label: 'link', readOnly: true })];
  const { ticket } = await phone.post('/feed-tickets');
  const byTicket = () => service.http.head(`/v1/campaigns/${gm.id}/feed?ticket=${ticket}`);
  expect([(await phone.send('GET', '')).status, (await byTicket()).status]).toEqual([429, 429]);
  expect(await statuses(4, () => link.send('GET', ''))).toEqual([200, 200, 200, 429]);
  now += 60_000;
  await gm.send('DELETE', `/members/${gm.member}/tokens/${phone.tokenId}`);
  expect(await statuses(3, () => phone.send('GET', ''))).toEqual([401, 401, 401]);
  expect(await statuses(3, () => gm.send('GET', ''))).toEqual([200, 200, 429]);
});

test('requests that arrive together are all counted', async () => {
  const answers = await Promise.all(Array.from({ length: 8 }, () => gm.send('GET', '')));
  expect(answers.filter(({ ok }) => ok)).toHaveLength(3);
});

test("made-up tokens share their address's count, and real ones there are not held up", async () => {
  const player = await gm.join('PLAYER');
  expect(await statuses(4, () => stranger().send('GET', ''))).toEqual([401, 401, 401, 429]);
  for (const path of ['/openapi.json', '/metrics', '/v1/nothing'])
    expect((await service.http.get(path)).status).toBe(429);
  expect(await statuses(4, () => player.send('GET', ''))).toEqual([200, 200, 200, 429]);
});

test('health checks and pages are not counted', async () => {
  await statuses(4, () => stranger().send('GET', ''));
  for (const path of ['/health/live', '/health/ready', '/explorer'])
    expect((await service.http.head(path)).status).toBe(200);
});

test('REST, GraphQL and operations on a WebSocket share one count', async () => {
  const QUERY = '{ campaign { revision } }';
  const onSocket = async () => {
    const socket = subscribe(gm, QUERY);
    return socket
      .next()
      .catch((errors) => ({ errors }))
      .finally(socket.close);
  };
  await gm.revision();
  await gm.query(QUERY);
  expect(await onSocket()).toEqual({ data: { campaign: { revision: 1 } } });

  const errors = [{ extensions: { code: 'TOO_MANY_REQUESTS', limit: 'rateLimit', retryAfterSeconds: 60 } }];
  expect(await onSocket()).toMatchObject({ errors });
  const refused = await gm.request('POST', '/graphql').send({ query: QUERY });
  expect(refused).toMatchObject({ status: 429, headers: { 'retry-after': '60' }, body: { errors } });
});
