import { Feeds } from '../../src/campaigns/feeds/feeds.js';
import { amend, Client, insert, strike } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { subscribe } from '../support/feeds.js';
import { call } from '../support/in-process.js';
import { startService, useService } from '../support/service.js';

const service = useService({ limits: { feedsPerToken: 2, pageBytes: 200_000 } });
const tick = (gm) => gm.do('advanceTime', { minutes: 1 });
const untilWaiting = (count, { app } = service) => eventually(() => expect(app.get(Feeds).size).toBe(count));
const polling = (client, after, wait = 30) =>
  client.send('GET', `/changes?after=${after}&wait=${wait}`).then((it) => it);
const itemsAfter = async (client, after, include) =>
  (await client.get(`/changes?after=${after}${include ? `&include=${include}` : ''}`)).items;

async function table() {
  const gm = await service.newCampaign();
  return { gm, player: await gm.join('PLAYER') };
}

describe('the changes after a revision', () => {
  test('move past what the viewer is not shown, and a wait goes on until there is an item', async () => {
    const { gm, player } = await table();
    await gm.add('lurker', { kind: 'NPC', hidden: true });
    expect(await player.get('/changes?after=2')).toEqual({ items: [], revision: 3, hasMore: false, awaiting: [] });
    const answer = polling(player, 2);
    await untilWaiting(1);
    await gm.add('skulker', { kind: 'NPC', hidden: true });
    await tick(gm);
    expect((await answer).body).toMatchObject({ items: [{ revision: 5, kind: 'PLAY' }], revision: 5 });
    await untilWaiting(0);
  });

  test('are none once the wait is over', async () => {
    const { gm, player } = await table();
    const answer = polling(player, 2, 1);
    await gm.add('lurker', { kind: 'NPC', hidden: true });
    expect((await answer).body).toMatchObject({ items: [], revision: 3 });
  });

  test('come 100 at a time, or fewer if they are large, with no gap or repeat', async () => {
    const gm = await service.newCampaign();
    await gm.add('ann');
    for (let count = 0; count < 110; count++)
      await call(service.campaigns, gm.token, 'editSheet', {
        character: 'ann',
        notes: count < 105 ? '' : '.'.repeat(45_000),
      });
    const pages = [await gm.get('/changes?after=0')];
    while (pages.at(-1).hasMore) pages.push(await gm.get(`/changes?after=${pages.at(-1).revision}`));
    expect([pages[0].items.length, pages.length > 2]).toEqual([100, true]);
    expect(pages.flatMap(({ items }) => items.map(({ revision }) => revision))).toEqual(
      Array.from({ length: 111 }, (_, index) => index + 2),
    );
  });

  test.each([
    ['', 400, 'after'],
    ['after=9', 404, 'after'],
    ['after=1&wait=31', 400, 'wait'],
    ['after=1&include=GOSSIP', 400, 'include'],
  ])('are refused for "%s"', async (query, status, field) => {
    expect(await (await service.newCampaign()).refused('GET', `/changes?${query}`)).toMatchObject({ status, field });
  });

  test('are a field in GraphQL, where each item is read at its own revision', async () => {
    const gm = await service.newCampaign();
    await gm.duel();
    const answer = gm.query(`{ campaign { changes(after: 4, wait: 30) {
      revision items { awaiting { character { name } fight { turn } } } awaiting { character { name } } } } }`);
    await untilWaiting(1);
    await gm.attack('ann', 'bob');
    expect((await answer).campaign.changes).toEqual({
      revision: 5,
      items: [{ awaiting: [{ character: { name: 'Bob' }, fight: { turn: 1 } }] }],
      awaiting: [{ character: { name: 'Bob' } }],
    });
  });
});

describe('a request that waits', () => {
  test('counts as a feed, and ends when its own token is revoked', async () => {
    const { gm, player } = await table();
    const phone = await player.another({ label: 'phone' });
    const answers = [phone, phone, player].map((client) => polling(client, 3));
    await untilWaiting(3);
    expect((await polling(phone, 3)).body).toMatchObject({ status: 429, limit: 'feedsPerToken' });
    expect((await polling(phone, 3, 0)).status).toBe(200);
    await player.send('DELETE', `/members/${player.member}/tokens/${phone.tokenId}`);
    await untilWaiting(1);
    await tick(gm);
    expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([401, 401, 200]);
  });

  test('gives its place back when its client leaves, in either API', async () => {
    const gm = await service.newCampaign();
    const query = '{ campaign { changes(after: 1, wait: 30) { revision } } }';
    for (const [path, body] of [[`/v1/campaigns/${gm.id}/changes?after=1&wait=30`], ['/graphql', { query }]]) {
      const leaving = new AbortController();
      const answer = fetch(gm.url + path, {
        ...(body && { method: 'POST', body: JSON.stringify(body) }),
        headers: { authorization: `Bearer ${gm.token}`, 'content-type': 'application/json' },
        signal: leaving.signal,
      });
      await untilWaiting(1);
      leaving.abort();
      await expect(answer).rejects.toThrow('aborted');
      await untilWaiting(0);
    }
    const socket = subscribe(gm, query);
    void socket.next().catch(() => undefined);
    await untilWaiting(1);
    await socket.close();
    await untilWaiting(0);
  });

  test('is answered when the service stops', async () => {
    const stopping = await startService();
    const answer = polling(await Client.create(stopping.url), 1);
    await untilWaiting(1, stopping);
    const stopped = stopping.stop();
    expect([(await answer).body, stopping.faults]).toMatchObject([{ items: [], revision: 1 }, []]);
    await stopped;
  }, 15_000);
});

describe('an item', () => {
  const awaited = (items) =>
    items.map(({ awaiting }) => awaiting.map(({ name, member, command }) => `${name} ${member.id} ${command}`));

  test('says who is awaited, and tells of a reaction only GMs and its player', async () => {
    const { gm, player } = await table();
    const other = await gm.join('PLAYER');
    await other.add('ann', { combatSkills: ['DIRTY_TRICK'] });
    await player.add('bob', { combatSkills: ['VIGILANCE'] });
    await other.do('challenge', { character: 'ann', opponent: 'bob' });
    await player.do('acceptChallenge', { challenge: (await player.get('/prompts')).challenges[0].id });
    await other.attack('ann', 'bob', 'DIRTY_TRICK');
    await player.attack('bob', 'ann');
    const open = [['Bob m2 acceptChallenge'], ['Ann m3 declare'], ['Bob m2 declare']];
    for (const viewer of [gm, player])
      expect(awaited(await itemsAfter(viewer, 5))).toEqual([...open, ['Bob m2 react']]);
    for (const viewer of [other, gm.with({ 'Annals-View': 'public' })])
      expect(awaited(await itemsAfter(viewer, 5))).toEqual([...open, []]);
  });

  test('can carry the changed entries whole and in place, so that a client keeps the timeline with no other request', async () => {
    const { gm, player } = await table();
    const first = await tick(gm);
    await gm.add('lurker', { kind: 'NPC', hidden: true });
    const [ann] = await gm.duel({ combatSkills: ['DIRTY_TRICK'] });
    const [opening] = await gm.trade();
    await gm.retcon([amend(opening, { skill: 'DIRTY_TRICK' }), insert(ann, 'advanceTime', { minutes: 5 })], {
      publicNote: 'As we agreed',
    });
    await gm.retcon([strike(first)]);
    await gm.post('/undo');
    await gm.post('/redo');
    for (const viewer of [gm, player]) {
      let kept = [];
      for (const { revision, entry, changes } of await itemsAfter(viewer, 0, 'CHANGED_ENTRIES')) {
        if (entry) kept.push(entry);
        for (const change of changes) {
          kept = kept.filter(({ id }) => id !== change.entry);
          if (change.after) kept.splice(kept.findIndex(({ id }) => id === change.follows) + 1, 0, change.after);
        }
        expect(kept).toEqual(await viewer.all(`/timeline?revision=${revision}`));
      }
      expect(kept.length).toBeGreaterThan(5);
    }
  });

  test('carries no entry by rights that the viewer had only then', async () => {
    const { gm, player } = await table();
    const made = await gm.add('lurker', { kind: 'NPC', hidden: true });
    await gm.retcon([amend(made, { hidden: false })]);
    await gm.retcon([amend(made, { hidden: true })]);
    expect((await itemsAfter(player, 3, 'CHANGED_ENTRIES')).flatMap(({ changes }) => changes)).toEqual([
      { entry: made.id, change: 'INSERTED', after: null, follows: null },
      { entry: made.id, change: 'STRUCK', after: null, follows: null },
    ]);
  });

  test('tells of members, game nights and the name only on request, and of no change that the viewer cannot see', async () => {
    const { gm, player } = await table();
    const other = await gm.join('PLAYER');
    await gm.send('PATCH', `/members/${other.member}`, { externalId: 'chat:1' });
    await other.another({ label: 'phone' });
    await gm.post('/invites');
    await gm.post('/game-nights');
    await gm.post('/game-nights/close');
    await gm.send('PATCH', '', { name: 'The Harbour' });
    await gm.post(`/members/${other.member}/ownership`);
    const told = async (viewer, include) =>
      (await itemsAfter(viewer, 2, include)).map(({ revision, kind, members, gameNight, campaignName }) => [
        revision,
        kind,
        campaignName ??
          gameNight?.closedRevision ??
          members.map(({ id, role, externalId }) => `${id} ${role} ${externalId}`),
      ]);
    expect(await told(gm)).toEqual([]);
    expect(await told(player, 'MEMBERS,GAME_NIGHTS,CAMPAIGN_NAME')).toEqual([
      [3, 'MEMBERS', ['m3 PLAYER null']],
      [7, 'GAME_NIGHTS', []],
      [8, 'GAME_NIGHTS', 8],
      [9, 'CAMPAIGN_NAME', 'The Harbour'],
      [10, 'MEMBERS', ['m1 GM null', 'm3 GM null']],
    ]);
    expect((await told(gm, 'MEMBERS'))[1]).toEqual([4, 'MEMBERS', ['m3 PLAYER chat:1']]);

    const feed = subscribe(player, 'subscription { feed(after: 2, include: [CAMPAIGN_NAME]) { campaignName } }');
    expect(await feed.next()).toEqual({ data: { feed: { campaignName: 'The Harbour' } } });
    await feed.close();
  });
});
