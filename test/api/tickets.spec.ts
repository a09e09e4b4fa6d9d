import { openSse } from '../support/feeds.js';
import { stoppedClock } from '../support/in-process.js';
import { startService, useService } from '../support/service.js';

const clock = stoppedClock();
const service = useService({ now: clock.now });
const ticketOf = async (client) => (await client.post('/feed-tickets')).ticket;

/** As an EventSource does, with no header. */
const openBy = (ticket, { url, id }, query = '') => openSse({ url, id }, `?ticket=${ticket}${query}`);
const statusOf = async (...given) => {
  const feed = await openBy(...given);
  feed.close();
  return feed.response.status;
};

test('a ticket opens a feed on any instance, writes nothing, and holds no part of its token', async () => {
  const gm = await service.newCampaign();
  const link = await gm.another({ label: 'overlay', readOnly: true });
  const { ticket } = (await link.query('mutation { createFeedTicket { ticket } }')).createFeedTicket;
  expect([await gm.revision(), ticket.includes(link.token.split('.').at(-1))]).toEqual([2, false]);
  const second = await startService({ log: service.campaigns.host.log, now: clock.now });
  const feed = await openBy(ticket, { ...gm, url: second.url }, '&include=CAMPAIGN_NAME');
  await gm.send('PATCH', '', { name: 'The Harbour' });
  expect((await feed.next()).data.campaignName).toBe('The Harbour');
  feed.close();
  await second.stop();
});

test('it opens none after a minute, and a feed that is open goes on until its token is revoked', async () => {
  const gm = await service.newCampaign();
  const player = await gm.join('PLAYER');
  const ticket = await ticketOf(player);
  clock.advance(59);
  const feed = await openBy(ticket, gm);
  clock.advance(1);
  expect(await statusOf(ticket, gm)).toBe(401);
  await gm.do('advanceTime', { minutes: 1 });
  expect((await feed.next()).id).toBe('3');
  const fresh = await ticketOf(player);
  await gm.post(`/members/${player.member}/token`);
  expect([(await feed.next()).data.code, await statusOf(fresh, gm)]).toEqual(['UNAUTHENTICATED', 401]);
});

test('it has the member and the view that it was asked for with, and neither can be changed', async () => {
  const gm = await service.newCampaign();
  const [player, bot] = [await gm.join('PLAYER'), await gm.join('GM', { bot: true })];
  await gm.add('lurker', { kind: 'NPC', hidden: true });
  await player.add('ann');
  const asPlayer = await ticketOf(bot.with({ 'Annals-Act-As': player.member }));
  const inPublic = await ticketOf(bot.with({ 'Annals-View': 'public' }));
  const firstSeen = async (ticket) => {
    const feed = await openBy(ticket, gm, '&after=0');
    const { entry } = (await feed.next()).data;
    feed.close();
    return [entry.id, entry.input !== null];
  };
  expect(await Promise.all([await ticketOf(bot), asPlayer, inPublic].map(firstSeen))).toEqual([
    ['e4', true],
    ['e5', true],
    ['e5', false],
  ]);
  for (const changed of [asPlayer.replace('.m2.', '.m1.'), inPublic.replace(/public$/, 'own'), gm.token, ''])
    expect(await statusOf(changed, gm)).toBe(401);
});

test("it is good for its own campaign's feed, and nothing else", async () => {
  const [gm, elsewhere] = [await service.newCampaign(), await service.newCampaign()];
  const ticket = await ticketOf(gm);
  const path = `/v1/campaigns/${gm.id}`;
  expect([
    await statusOf(ticket, elsewhere),
    (await service.http.get(`${path}/changes?after=0&ticket=${ticket}`)).status,
    (await service.http.post(`${path}/feed-tickets`).auth(ticket, { type: 'bearer' })).status,
  ]).toEqual([404, 401, 401]);
  expect(await gm.refused('GET', `/feed?ticket=${ticket}`)).toMatchObject({ status: 400, field: 'ticket' });
});
