import { EventEmitter, once } from 'node:events';
import { request } from 'node:http';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { parseToken } from '../../src/campaigns/members/tokens.js';
import { EventBook } from '../../src/engine/event-book.js';
import { eventually } from '../support/eventually.js';
import { useService } from '../support/service.js';

const service = useService({ corsOrigins: ['https://table.example'] });

afterEach(() => jest.restoreAllMocks());

describe('a wrong method', () => {
  test.each([
    ['GET', '/v1/campaigns/c/commands/declare?dryRun=true', 'POST'],
    ['PUT', '/v1/campaigns/c/members/m', 'PATCH, DELETE'],
    ['POST', '/v1/campaigns/c/timeline', 'GET, HEAD'],
    ['PROPFIND', '/v1/campaigns', 'POST'],
    ['GET', '/v1/campaigns/import', 'POST'],
    ['DELETE', '/v1/campaigns/demo', 'POST'],
    ['DELETE', '/graphql', 'GET, HEAD, POST'],
    ['POST', '/health/ready', 'GET, HEAD'],
  ])('%s %s is a 405 that allows %s', async (method, path, allowed) => {
    const { status, headers, body } = await service.http[method.toLowerCase()](path);
    expect([status, headers.allow, body.code]).toEqual([405, allowed, 'METHOD_NOT_ALLOWED']);
  });

  test('is refused before its body is read', async () => {
    expect((await service.http.put('/v1/campaigns').type('json').send('{')).status).toBe(405);
  });

  test('on an address that has no method at all is a 404', async () => {
    const { status, headers } = await service.http.put('/v1/nothing');
    expect([status, headers.allow]).toEqual([404, undefined]);
  });
});

test('the challenge says when a token was sent and is no good', async () => {
  const { headers } = await service.http.get('/v1/campaigns/c').auth('stale', { type: 'bearer' });
  expect(headers['www-authenticate']).toBe('Bearer realm="annals", error="invalid_token"');
});

test("a page on another origin can read a file's name, and the headers of a refusal", async () => {
  const gm = await service.newCampaign();
  const { headers } = await gm.with({ Origin: 'https://table.example' }).send('GET', '/export');
  expect(headers).toMatchObject({
    'content-disposition': `attachment; filename="annals-${gm.id}.ndjson"`,
    'access-control-expose-headers':
      'Allow, Content-Disposition, ETag, RateLimit-Limit, RateLimit-Remaining, RateLimit-Reset, Retry-After, WWW-Authenticate',
  });
});

describe("a command's entry in GraphQL", () => {
  const wait = (selection) => `advanceTime(input: {hours: 1}) { revision ${selection} }`;

  test.each([
    ['by name', `mutation { ${wait('entry { text }')} }`, 'entry'],
    ['under an alias', `mutation { ${wait('told: entry { text }')} }`, 'told'],
    [
      'in a fragment',
      `mutation { ${wait('...Told')} } fragment Told on CommandResultPayload { entry { text } }`,
      'entry',
    ],
    ['in a repeat of the mutation', `mutation { ${wait('')} ${wait('entry { text }')} }`, 'entry'],
  ])('is told when it is asked for %s', async (_, mutation, key) => {
    const gm = await service.newCampaign();
    const { advanceTime } = await gm.query(mutation);
    expect(advanceTime).toEqual({ revision: 2, [key]: { text: (await gm.all('/timeline'))[0].text } });
  });

  test('is not told when it is not asked for', async () => {
    const gm = await service.newCampaign();
    const tell = jest.spyOn(EventBook.prototype, 'tell');
    await gm.query(`mutation { ${wait('entry @skip(if: true) { text }')} }`);
    expect(tell).not.toHaveBeenCalled();
    await gm.query(`mutation { ${wait('entry { text }')} }`);
    expect(tell).toHaveBeenCalledTimes(1);
  });
});

describe('the header Idempotency-Key in GraphQL', () => {
  const wait = (more = '') => `advanceTime(input: {hours: 1} ${more}) { revision userErrors { code field } }`;
  const newKeyed = async () => (await service.newCampaign()).with({ 'Idempotency-Key': 'k' });

  test('makes a lone mutation take effect once, as the argument and as REST do', async () => {
    const gm = await newKeyed();
    for (const mutation of [
      `mutation { ${wait()} }`,
      `mutation { ${wait('idempotencyKey: "k"')} }`,
      `mutation { __typename ...Wait other: rebuildProjections @skip(if: true) { __typename } }
       fragment Wait on Mutation { ${wait()} }`,
    ])
      expect((await gm.query(mutation)).advanceTime).toEqual({ revision: 2, userErrors: [] });
    expect((await gm.post('/commands/advanceTime', { hours: 1 })).revision).toBe(2);
  });

  test.each([`a: ${wait()} b: ${wait()}`, `... { a: ${wait('idempotencyKey: "k"')} b: ${wait()} }`])(
    'is refused beside several mutations, and none is run: %s',
    async (mutations) => {
      const gm = await newKeyed();
      const { data, errors } = await gm.graphql(`mutation { ${mutations} }`);
      expect([data, errors, await gm.revision()]).toMatchObject([null, [{ extensions: { code: 'INVALID_INPUT' } }], 1]);
    },
  );

  test('is refused beside an argument that differs', async () => {
    const gm = await newKeyed();
    const { advanceTime } = await gm.query(`mutation { ${wait('idempotencyKey: "other"')} }`);
    expect(advanceTime.userErrors).toEqual([{ code: 'INVALID_INPUT', field: 'idempotencyKey' }]);
    expect(await gm.revision()).toBe(1);
  });

  test('is ignored on a query', async () => {
    const gm = await newKeyed();
    expect(await gm.query('{ a: campaign { id } b: campaign { id } }')).toEqual({ a: { id: gm.id }, b: { id: gm.id } });
  });
});

describe('a fault in a download', () => {
  /** The campaign is loaded, and the store fails when its records are read again. */
  async function failing(when = nextTurn) {
    const gm = await service.newCampaign();
    await gm.add('ann');
    const { campaign } = await service.campaigns.access({ token: parseToken('annals', gm.token) });
    const fail = () => when().then(() => Promise.reject(new Error('a bad sector')));
    for (const read of ['page', 'getMany']) jest.spyOn(campaign.records, read).mockImplementation(fail);
    return gm;
  }

  describe.each(['identity', 'gzip'])('in %s', (encoding) => {
    test.each(['/export', '/analytics/rows?format=CSV'])('cuts %s off, and is reported once', async (path) => {
      // It fails only once the first part has come, which shows too that nothing holds a part back.
      const begun = new EventEmitter();
      const failure = once(begun, 'response');
      const { id, token } = await failing(() => failure);
      const headers = { Authorization: `Bearer ${token}`, 'Accept-Encoding': encoding };
      const response = await fetch(`${service.url}/v1/campaigns/${id}${path}`, { headers });
      begun.emit('response');
      expect(response.headers.get('content-encoding') ?? 'identity').toBe(encoding);
      await expect(response.text()).rejects.toThrow();
      expect(service.faults.splice(0).map(({ message }) => message)).toEqual(['a bad sector']);
    });

    test('is a problem and no file if nothing was sent yet, and is reported once', async () => {
      const gm = (await failing()).with({ 'Accept-Encoding': encoding });
      const { body, headers } = await gm.send('GET', '/analytics/rows?format=NDJSON');
      expect([body.code, headers['content-disposition'], headers['cache-control']]).toEqual([
        'INTERNAL',
        undefined,
        'no-store',
      ]);
      expect(service.faults.splice(0).map(({ message }) => message)).toEqual(['a bad sector']);
    });
  });
});

test('a client that leaves during an import is no fault of the service', async () => {
  const { text } = await (await service.newCampaign()).send('GET', '/export').buffer();
  const { cache, host } = service.campaigns;
  const [begun, removed] = [jest.spyOn(cache, 'blank'), jest.spyOn(host.log, 'delete')];
  const upload = request(`${service.url}/v1/campaigns/import`, { method: 'POST' });
  upload.write(text.slice(0, -20));
  await eventually(() => expect(begun).toHaveBeenCalled());
  await once(upload.destroy(), 'error');
  await eventually(() => expect(removed).toHaveBeenCalled());
  await service.http.get('/health/ready');
  expect(service.faults).toEqual([]);
});
