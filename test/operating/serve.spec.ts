import { once } from 'node:events';
import { request } from 'node:http';
import { createServer } from 'node:net';
import supertest from 'supertest';
import { Client } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { openSse, subscribe } from '../support/feeds.js';
import { annals, scratchFolder, scratchStore, serve } from '../support/process.js';

const ADMIN_KEY = 'the-admin-key';

/** A write whose body has only begun to arrive. */
async function beginWrite(gm) {
  const headers = { authorization: `Bearer ${gm.token}`, 'content-type': 'application/json', expect: '100-continue' };
  const write = request(`${gm.url}/v1/campaigns/${gm.id}/commands/advanceTime`, { method: 'POST', headers });
  await once(write, 'continue');
  write.write('{"hours":');
  return write;
}

describe('a running service', () => {
  const store = scratchStore();
  let service;
  let gm: Client;
  const logged = () =>
    service.output.stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));

  beforeAll(async () => {
    service = await serve(store, ['--admin-key', ADMIN_KEY, '--log-level', 'debug', '--rate-limit', '50']);
    gm = await Client.create(service.url, { name: 'Private words' }, ADMIN_KEY);
    await gm.add('private-id', { notes: 'Private words' });
    await gm.send('GET', `/characters/private-id?token=${gm.token}`);
    await gm.send('GET', '/private-path');
    await gm.graphql('{ privateField }');
  });

  test('is live and ready, with no token', async () => {
    for (const path of ['/health/live', '/health/ready'])
      await supertest(service.url).get(path).expect(200, { status: 'ok' });
  });

  test('gives its metrics to the admin alone, and they name nothing of a campaign', async () => {
    expect((await gm.request('GET', '/metrics')).status).toBe(401);
    const { text, type } = await supertest(service.url).get('/metrics').auth(ADMIN_KEY, { type: 'bearer' });
    expect(type).toBe('text/plain');
    expect(text.split('\n')).toEqual(
      expect.arrayContaining([
        'annals_request_seconds_count{method="POST",route="/v1/campaigns",status="201"} 1',
        'annals_store_call_seconds_count{call="append",outcome="ok"} 2',
        'annals_cache_campaigns 1',
      ]),
    );
    expect(text).not.toMatch(new RegExp(`${gm.id}|private|${ADMIN_KEY}`, 'i'));
  });

  test('keeps to its --rate-limit', async () => {
    const player = await gm.join('PLAYER');
    const answers = await Promise.all(Array.from({ length: 51 }, () => player.send('GET', '')));
    expect(answers.filter(({ status }) => status === 429)).toHaveLength(1);
  });

  test('on SIGTERM finishes the write under way, closes its feeds, and ends with 0', async () => {
    const [events, socket] = [await openSse(gm), subscribe(gm, 'subscription { feed(after: 1) { revision } }')];
    await socket.next();
    const write = await beginWrite(gm);
    const exited = service.stop();
    await eventually(() => expect(service.output.stderr).toContain('draining'));
    await expect(fetch(`${service.url}/health/ready`)).rejects.toThrow('fetch failed');

    const [response] = await once(write.end('1}'), 'response');
    expect(response.statusCode).toBe(200);
    await expect(socket.take(2)).rejects.toMatchObject({ code: 1001 });
    expect((await events.take(2))[1]).toBeUndefined();
    expect(await exited).toBe(0);
    expect((await annals(['verify', '--store', store])).stdout).toContain('4 records: ok');
  });

  test('has logged JSON lines on standard error, with no token and no input', () => {
    const events = logged().filter(({ level }) => level !== 'debug');
    expect(events.map(({ msg }) => msg)).toEqual(['listening', 'draining', 'stopped']);
    expect(logged()).toContainEqual(expect.objectContaining({ method: 'POST', route: '/v1/campaigns', status: 201 }));
    expect(service.output.stderr).not.toMatch(new RegExp(`${gm.id}|private|${ADMIN_KEY}`, 'i'));
    expect(service.output.stdout).not.toContain('"level"');
  });
});

test('a request that never ends holds up a stop for no longer than drainMs', async () => {
  const service = await serve('sqlite::memory:', ['--limit', 'drainMs=100']);
  const cutOff = once(await beginWrite(await Client.create(service.url)), 'error');
  expect(await service.stop()).toBe(0);
  await cutOff;
  expect(service.output.stderr).toContain('"requests":1,"limit":"drainMs"');
});

describe('it refuses to start, in one line, with', () => {
  const refusal = async (env) => {
    const { code, stdout, stderr } = await annals(['serve'], {
      env: { ANNALS_STORE: 'sqlite::memory:', ANNALS_PORT: '0', ...env },
    });
    expect([code, stdout, stderr.split('\n').length]).toEqual([1, '', 2]);
    return stderr;
  };

  test.each([
    ['ANNALS_PORT', '65536', 'from 0 to 65535'],
    ['ANNALS_RATE_LIMIT', '-1', '0 or more'],
    ['ANNALS_LIMIT', 'entrys=5', 'The limits are: entries,'],
    ['ANNALS_LIMIT', 'storeCallMs=9999999999', 'from 1 to 2147483647'],
    ['ANNALS_CORS', 'example.com', 'a scheme and a host'],
    ['ANNALS_CORS', 'https://*.example.com', 'a lone \\*'],
    ['ANNALS_LOG_LEVEL', 'loud', 'debug, info'],
  ])('%s=%s', async (name, value, advice) => {
    expect(await refusal({ [name]: value })).toMatch(new RegExp(`${name}.*${advice}`));
  });

  test('a store that is not there, whose password it keeps', async () => {
    const line = await refusal({ ANNALS_STORE: `postgres://me:hunter2@${encodeURIComponent(scratchFolder())}/annals` });
    expect(line).toMatch(/^annals: Cannot open the store postgres:.*ENOENT/);
    expect(line).not.toContain('hunter2');
  });

  test('a port that is taken, having taken empty variables as unset', async () => {
    const taken = createServer().listen(0, '127.0.0.1');
    await once(taken, 'listening');
    const { port } = taken.address();
    const empty = Object.fromEntries(
      ['HOST', 'RATE_LIMIT', 'LIMIT', 'LOG_LEVEL', 'ADMIN_KEY'].map((name) => [`ANNALS_${name}`, '']),
    );
    const line = await refusal({ ...empty, ANNALS_PORT: String(port) }).finally(() => taken.close());
    expect(line).toBe(`annals: Cannot listen on 127.0.0.1:${port}: the port is taken. Choose another with --port.\n`);
  });
});
