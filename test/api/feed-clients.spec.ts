import { createClient } from 'graphql-ws';
import { readFileSync } from 'node:fs';
import { WebSocket } from 'ws';
import { eventually } from '../support/eventually.js';
import { useService } from '../support/service.js';

const service = useService();
const wait = (gm) => gm.do('advanceTime', { minutes: 1 });
const socketUrl = () => `${service.url.replace('http', 'ws')}/graphql`;

test("the manual's recipe for graphql-ws misses and repeats nothing when its connection drops", async () => {
  const [, recipe] = /^```js\n([^]*?)^```/m.exec(readFileSync('docs/api.md', 'utf8'));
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
