import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { amend } from '../support/client.js';
import { openSse, subscribe } from '../support/feeds.js';
import { useService } from '../support/service.js';

const service = useService({ limits: { stalledFeedMs: 200, feedsPerToken: 2 } });
const wait = (gm) => gm.do('advanceTime', { minutes: 1 });
const FEED = (args) =>
  `subscription { feed(${args}) { revision kind entry { id } changedFromId changes { entryId change } } }`;

/** Both transports, each giving its items in one form. */
const transports = {
  'server-sent events': async (client, after) => {
    const feed = await openSse(client, `?after=${after}`);
    const next = async () => {
      const { event, data } = await feed.next();
      return event === 'problem'
        ? data.code
        : [data.revision, data.entry?.id ?? data.changes.map(({ entry, change }) => `${entry} ${change}`)];
    };
    return { next, close: feed.close };
  },
  'graphql-ws': async (client, after) => {
    const feed = subscribe(client, FEED(`after: ${after}`));
    const next = async () => {
      const { data, errors } = await feed.next().catch((thrown) => ({ errors: thrown }));
      if (errors) return errors[0]?.extensions.code ?? errors;
      return [
        data.feed.revision,
        data.feed.entry?.id ?? data.feed.changes.map(({ entryId, change }) => `${entryId} ${change}`),
      ];
    };
    return { next, close: feed.close };
  },
};

describe.each(Object.entries(transports))('a feed over %s', (_name, open) => {
  test('resumes from a revision with no gap or repeat, while play goes on', async () => {
    const gm = await service.newCampaign();
    for (let count = 0; count < 5; count++) await wait(gm);
    const playing = Promise.all(Array.from({ length: 20 }, () => wait(gm)));
    const feed = await open(gm, 3);
    for (let revision = 4; revision <= 26; revision++) expect(await feed.next()).toEqual([revision, `e${revision}`]);
    await playing;
    await feed.close();
  });

  test('says which entries a retcon or an undo changed, and leaves out what the viewer may not see', async () => {
    const gm = await service.newCampaign();
    const player = await gm.join('PLAYER');
    const [ann] = await gm.duel({ combatSkills: ['DIRTY_TRICK'] });
    const [opening] = await gm.trade();
    const feed = await open(player, await gm.revision());
    await gm.add('lurker', { kind: 'NPC', hidden: true });
    await gm.post('/undo');
    await gm.retcon([amend(ann, { notes: 'A secret' })]);
    await gm.retcon([amend(opening, { skill: 'DIRTY_TRICK' })]);
    await gm.post('/undo');
    expect([await feed.next(), await feed.next()]).toEqual([
      [11, ['e6 AMENDED', 'e7 RESOLVED_DIFFERENTLY']],
      [12, ['e7 STRUCK']],
    ]);
    await feed.close();
  });

  test('says so when an undo or a retcon hides an NPC again, or shows one', async () => {
    const gm = await service.newCampaign();
    const player = await gm.join('PLAYER');
    const made = await gm.add('lurker', { kind: 'NPC', hidden: true });
    await gm.do('revealCharacter', { character: 'lurker' });
    const feed = await open(player, await gm.revision());
    await gm.post('/undo');
    await gm.retcon([amend(made, { notes: 'Still hidden' })]);
    await gm.retcon([amend(made, { hidden: false })]);
    await gm.retcon([amend(made, { hidden: true })]);
    expect([await feed.next(), await feed.next(), await feed.next()]).toEqual([
      [5, ['e4 STRUCK']],
      [7, ['e3 INSERTED']],
      [8, ['e3 STRUCK']],
    ]);
    await feed.close();
  });

  test.each([
    ['its token is revoked', (gm, player) => gm.send('DELETE', `/members/${player.member}`)],
    ['its campaign is deleted', (gm) => gm.send('DELETE', '')],
  ])('ends when %s', async (_when, end) => {
    const gm = await service.newCampaign();
    const player = await gm.join('PLAYER');
    await wait(gm);
    const feed = await open(player, 2);
    await feed.next();
    await end(gm, player);
    expect(await feed.next()).toBe('UNAUTHENTICATED');
    await feed.close();
  });
});

test('Last-Event-ID overrides the address that a client reconnects to', async () => {
  const gm = await service.newCampaign();
  for (let count = 0; count < 3; count++) await wait(gm);
  const feed = await openSse(gm, '?after=1', { 'Last-Event-ID': '3' });
  expect([feed.response.headers.get('content-type'), (await feed.next()).id]).toEqual([
    'text/event-stream; charset=utf-8',
    '4',
  ]);
  feed.close();
});

test('a feed needs a token, and a revision that there is', async () => {
  const gm = await service.newCampaign();
  const stranger = subscribe({ ...gm, token: 'nobody' }, FEED('after: 0'));
  expect((await stranger.next()).errors[0].extensions.code).toBe('UNAUTHENTICATED');
  await stranger.close();
  expect([
    (await gm.refused('GET', '/feed?after=2')).status,
    (await gm.refused('GET', '/feed?after=soon')).status,
  ]).toEqual([404, 400]);
});

test('a reader who stalls is dropped, and gives their place back', async () => {
  const gm = await service.newCampaign();
  const entries = 150;
  await gm.add('ann');
  for (let count = 0; count < entries; count++)
    await gm.do('editSheet', { character: 'ann', notes: `${count}`.padEnd(50_000, '.') });
  const stall = async () => {
    const socket = connect(Number(new URL(service.url).port), '127.0.0.1');
    socket.write(
      `GET /v1/campaigns/${gm.id}/feed?after=0 HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${gm.token}\r\n\r\n`,
    );
    await once(socket, 'readable');
    return socket;
  };
  const sockets = [await stall(), await stall()];
  let third;
  while ((third = await openSse(gm)).response.status === 429) await sleep(100);
  third.close();
  for (const socket of sockets) socket.destroy();
  expect(third.response.status).toBe(200);
});
