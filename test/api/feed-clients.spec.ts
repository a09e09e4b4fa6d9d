import { createClient } from 'graphql-ws';
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { WebSocket } from 'ws';
import { Feeds } from '../../src/campaigns/feeds/feeds.js';
import { eventually } from '../support/eventually.js';
import { stoppedClock } from '../support/in-process.js';
import { useService } from '../support/service.js';

const clock = stoppedClock();
const service = useService({ now: clock.now });
const wait = (gm) => gm.do('advanceTime', { minutes: 1 });
const socketUrl = () => `${service.url.replace('http', 'ws')}/graphql`;

const recipeUnder = (heading) =>
  /^```js\n([^]*?)^```/m.exec(readFileSync('docs/clients/api.md', 'utf8').split(`# ${heading}\n`)[1])[1];

test("the manual's recipe for EventSource misses and repeats nothing when it is dropped after its ticket expired", async () => {
  const gm = await service.newCampaign();
  const script = `
    const campaignUrl = '${gm.url}/v1/campaigns/${gm.id}', headers = { authorization: 'Bearer ${gm.token}' };
    const show = ({ revision }) => process.stdout.write(revision + ' ');
    ${recipeUnder('Over server-sent events')}
    follow(1);`;
  const page = spawn(process.execPath, ['--experimental-eventsource', '--eval', script]);
  let seen = '';
  page.stdout.on('data', (text) => (seen += text));
  try {
    await wait(gm);
    await eventually(() => expect(seen).toBe('2 '));
    clock.advance(60);
    await service.app.get(Feeds).beforeApplicationShutdown();
    await wait(gm);
    await eventually(() => expect(seen).toBe('2 3 '));
  } finally {
    page.kill();
  }
});

test("the manual's recipe for graphql-ws misses and repeats nothing when its connection drops", async () => {
  const recipe = recipeUnder('Over graphql-ws');
  const gm = await service.newCampaign();
  const [seen, failures] = [[], []];
  let socket, outage;
  let isRefused = false;
  const connect = (options) =>
    createClient({
      ...options,
      webSocketImpl: WebSocket,
      // The first try after each drop is turned away, as by a service that is not back yet.
      url: () => (isRefused ? `${options.url}/away` : options.url),
      retryWait: () => outage,
      on: { opened: (opened) => (socket = opened), error: () => (isRefused = false) },
    });
  const given = {
    createClient: connect,
    url: socketUrl(),
    token: gm.token,
    revision: await gm.revision(),
    show: ({ revision }) => seen.push(revision),
    fail: (error) => failures.push(error),
  };
  const client = new Function(...Object.keys(given), `${recipe}; return client;`)(...Object.values(given));

  await eventually(() => expect(socket).toBeDefined());
  for (const revisions of [
    [2, 3],
    [2, 3, 4, 5],
  ]) {
    let restore;
    outage = new Promise((resolve) => (restore = resolve));
    isRefused = true;
    socket.terminate();
    await wait(gm);
    restore();
    await wait(gm);
    await eventually(() => expect(seen.at(-1)).toBe(revisions.at(-1)));
    expect([seen, failures, isRefused]).toEqual([revisions, [], false]);
  }
  await client.dispose();
});

describe('an operation on a WebSocket', () => {
  const WAIT = 'mutation { advanceTime(input: {hours: 1}) { revision } }';
  let client;
  const connect = (connectionParams) =>
    (client = createClient({ url: socketUrl(), webSocketImpl: WebSocket, connectionParams, lazy: false }));
  const ask = async (query, headers) => (await client.iterate({ query, extensions: { headers } }).next()).value;
  afterEach(() => client.dispose());

  test('takes headers from its extensions, for itself alone', async () => {
    const gm = await service.newCampaign();
    await wait(gm);
    connect();
    const feed = 'subscription { feed(after: 1) { revision } }';
    expect(await ask(feed, { Authorization: `Bearer ${gm.token}` })).toEqual({ data: { feed: { revision: 2 } } });
    expect((await ask(feed)).errors[0].extensions.code).toBe('UNAUTHENTICATED');
  });

  test("takes an idempotency key of its own, and never the connection's", async () => {
    const gm = await service.newCampaign();
    connect({ Authorization: `Bearer ${gm.token}`, 'Idempotency-Key': 'shared' });
    const revisions = [];
    for (const headers of [{}, {}, { 'Idempotency-Key': 'own' }, { 'Idempotency-Key': 'own' }])
      revisions.push((await ask(WAIT, headers)).data.advanceTime.revision);
    expect(revisions).toEqual([2, 3, 4, 4]);
  });
});
