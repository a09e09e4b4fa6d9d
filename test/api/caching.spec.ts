import { once } from 'node:events';
import { get } from 'node:http';
import { useService } from '../support/service.js';

const service = useService({ corsOrigins: ['https://table.example'] });
let gm, player;

beforeEach(async () => {
  gm = await service.newCampaign();
  player = await gm.join('PLAYER');
  await player.add('ann', { notes: 'Tall. '.repeat(400) });
});

const QUERY = '{ campaign { characters { nodes { name ... on DicelessCharacter { sheet { notes } } } } } }';
const reads = {
  REST: (client) => client.send('GET', '/characters/ann'),
  GraphQL: (client) => client.request('GET', '/graphql').query({ query: QUERY }),
};
const holding = (client, { headers }) => client.with({ 'If-None-Match': headers.etag });

describe.each(Object.entries(reads))('a read in %s', (_, read) => {
  test('is a 304 for as long as the viewer would be shown the same', async () => {
    const other = await gm.join('PLAYER');
    const [toGm, toOther] = [await read(gm), await read(other)];
    expect(await read(holding(gm, toGm))).toMatchObject({
      status: 304,
      text: '',
      headers: { etag: toGm.headers.etag },
    });
    expect((await read(holding(other, toGm))).status).toBe(200);

    await gm.do('editSheet', { character: 'ann', notes: 'A spy' });
    expect((await read(holding(gm, toGm))).status).toBe(200);
    expect((await read(holding(other, toOther))).status).toBe(304);
  });

  test('is kept by no shared cache, and for no other viewer', async () => {
    const client = gm.with({ Origin: 'https://table.example' });
    const first = await read(client);
    for (const { headers } of [first, await read(holding(client, first))])
      expect(headers).toMatchObject({
        'cache-control': 'private, no-cache',
        vary: 'Origin, Authorization, Annals-Act-As, Annals-View, Accept, accept-encoding',
      });
  });

  test('is compressed for a client that accepts it, under the same tag', async () => {
    const [packed, plain] = [await read(gm), await read(gm.with({ 'Accept-Encoding': 'identity' }))];
    expect([packed, plain].map(({ headers }) => headers['content-encoding'])).toEqual(['gzip', undefined]);
    expect([packed.body, packed.headers.etag]).toEqual([plain.body, plain.headers.etag]);
  });
});

test.each(['GET', 'HEAD'])('a 304 to a %s has no type of content', async (method) => {
  const { status, headers } = await holding(gm, await reads.REST(gm)).send(method, '/characters/ann');
  expect([status, headers['content-type']]).toEqual([304, undefined]);
  if (method === 'GET') expect(headers['content-length']).toBeUndefined();
});

test('a revoked token gets a 401, whatever tag it holds', async () => {
  const before = await reads.REST(player);
  await gm.send('DELETE', `/members/${player.member}`);
  expect((await reads.REST(holding(player, before))).status).toBe(401);
});

test('a write and a refusal have no tag and are never stored, and a POST is never a 304', async () => {
  const same = await holding(gm, await reads.GraphQL(gm))
    .request('POST', '/graphql')
    .send({ query: QUERY });
  const answers = [
    same,
    await gm.send('POST', '/commands/advanceTime', { hours: 1 }),
    await gm.send('GET', '/fights/x'),
  ];
  expect(answers.map(({ status, headers }) => [status, headers.etag, headers['cache-control']])).toEqual([
    [200, undefined, 'no-store'],
    [200, undefined, 'no-store'],
    [404, undefined, 'no-store'],
  ]);
});

test.each([
  ['addMember(input: {name: "Kit", role: PLAYER})', 'token'],
  ['createFeedTicket', 'ticket'],
  ['addToken(input: {id: "m1", label: "phone"})', 'token'],
  ['createInvite(input: {role: PLAYER})', 'code'],
  ['createCampaign(input: {name: "New", ruleset: DICELESS})', 'token'],
])('the answer to %s is compressed only without its %s', async (mutation, secret) => {
  const encodingWith = async (field) => {
    const query = `mutation { ${mutation} { ${'x'.repeat(2000)}: ${field} } }`;
    const { body, headers } = await gm.request('POST', '/graphql').send({ query });
    expect(body.errors).toBeUndefined();
    return headers['content-encoding'];
  };
  expect([await encodingWith('__typename'), await encodingWith(secret)]).toEqual(['gzip', undefined]);
});

test('a read that shows a token which someone pasted is neither compressed nor stored', async () => {
  await gm.do('editSheet', { character: 'ann', notes: `${'Tall. '.repeat(400)}My link: ${player.token}` });
  const { headers } = await reads.REST(gm);
  expect([headers['content-encoding'], headers.etag, headers['cache-control']]).toEqual([
    undefined,
    undefined,
    'no-store',
  ]);
});

test.each(['/export', '/analytics/rows?format=CSV'])('%s is the same file when it is compressed', async (path) => {
  const packed = await gm.send('GET', path).buffer();
  const plain = await gm.with({ 'Accept-Encoding': 'identity' }).send('GET', path).buffer();
  expect([packed.headers['content-encoding'], packed.text]).toEqual(['gzip', plain.text]);
  expect(plain.text).toContain('Tall.');
});

test.each(['/characters/ann', '/export', '/analytics/rows?format=CSV'])(
  'a client that leaves while %s is compressed is no fault of the service',
  async (path) => {
    const headers = { Authorization: `Bearer ${gm.token}`, 'Accept-Encoding': 'gzip' };
    const server = service.app.getHttpServer();
    for (const moment of ['request', 'response']) {
      const asking = get(`${service.url}/v1/campaigns/${gm.id}${path}`, { headers, agent: false });
      asking.on('error', () => undefined);
      const [{ socket }] = await once(moment === 'request' ? server : asking, moment);
      socket.destroy();
      await gm.send('GET', path).expect(200);
    }
    expect(service.faults).toEqual([]);
  },
);

test('the feed is not compressed', async () => {
  const headers = { Authorization: `Bearer ${gm.token}`, 'Accept-Encoding': 'gzip' };
  const [response] = await once(get(`${service.url}/v1/campaigns/${gm.id}/feed`, { headers }), 'response');
  const [first] = await once(response, 'data');
  response.destroy();
  expect([response.headers['content-encoding'], String(first)]).toEqual([undefined, 'id: 3\n\n']);
});
