import { once } from 'node:events';
import { get } from 'node:http';
import { WebSocket } from 'ws';
import { eventually } from '../support/eventually.js';
import { useService } from '../support/service.js';

const service = useService({ limits: { bodyBytes: 100_000, stalledFeedMs: 200 } });

async function connect({ token }) {
  const socket = new WebSocket(`${service.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'connection_init', payload: { Authorization: `Bearer ${token}` } }));
  await once(socket, 'message');
  return socket;
}
const operation = (query) => JSON.stringify({ id: '1', type: 'subscribe', payload: { query } });
const openFeeds = async () => Number(/^annals_feeds (\d+)/m.exec((await service.http.get('/metrics')).text)[1]);

test('a message on a WebSocket may be as large as a body, and no larger', async () => {
  const socket = await connect(await service.newCampaign());
  socket.send(operation('{ campaign { revision } }').padEnd(100_000));
  expect(JSON.parse((await once(socket, 'message'))[0]).payload).toEqual({ data: { campaign: { revision: 1 } } });
  socket.send(operation('{ campaign { revision } }').padEnd(100_001));
  const [code, reason] = await once(socket, 'close');
  expect([code, String(reason)]).toEqual([1009, 'The limit is 100,000 bytes in a request body (bodyBytes).']);
});

test('a reader who stops reading is dropped, on a WebSocket and on server-sent events, and an idle one is not', async () => {
  const gm = await service.newCampaign();
  const [idle, stalled] = [await connect(await service.newCampaign()), await connect(gm)];
  const notes = 'entry { input { createDicelessCharacter { notes } } }';
  for (const socket of [idle, stalled]) socket.send(operation(`subscription { feed { ${notes} } }`));
  stalled.pause();
  const events = get(`${service.url}/v1/campaigns/${gm.id}/feed`, { headers: { authorization: `Bearer ${gm.token}` } });
  await once(events, 'response');
  await eventually(async () => expect(await openFeeds()).toBe(3));

  // Until the buffers of both connections are full.
  for (let count = 0; count < 1000 && (await openFeeds()) > 1; count++)
    await gm.add(`c${count}`, { notes: 'n'.repeat(50_000) });
  await eventually(async () => expect(await openFeeds()).toBe(1));
  expect(idle.readyState).toBe(WebSocket.OPEN);
  for (const socket of [idle, stalled]) socket.terminate();
  events.destroy();
});
