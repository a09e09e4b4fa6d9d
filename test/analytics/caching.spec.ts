import { strike } from '../support/client.js';
import { startService, useService } from '../support/service.js';

const service = useService();

const STUDIES = ['characters', 'series', 'skills', 'head-to-head', 'fights', 'members', 'dice'];

/** The ids of the entries that the service reads while it answers. */
async function readsFor(viewer, path) {
  const campaign = await service.campaigns.cache.open(viewer.id);
  const read = jest.spyOn(campaign, 'read');
  await viewer.get(path);
  const ids = read.mock.calls.flatMap(([slots]) => slots.map(({ id }) => id));
  read.mockRestore();
  return ids;
}

describe('on a campaign of some length', () => {
  const turns = [];
  let gm, player;
  const guardAndHp = async (viewer) => {
    const [{ guardDamageDealt, hpDamageDealt }] = await viewer.all('/analytics/characters');
    return [guardDamageDealt, hpDamageDealt];
  };

  beforeAll(async () => {
    gm = await service.newCampaign();
    player = await gm.join('PLAYER');
    await gm.duel({ maxHp: 999 }, { maxHp: 999 });
    while (turns.length < 100) turns.push(await gm.trade());
  });

  it.each(STUDIES)('%s reads only the new entry when it is asked again, and nothing if there is none', async (name) => {
    const path = `/analytics/${name}`;
    const asked = [
      [gm, path],
      [player, path],
      [gm, `${path}?kind=PC&fight=f`],
      [gm, `${path}?telling=AS_FIRST_PLAYED`],
    ];
    for (const [viewer, query] of asked) expect((await readsFor(viewer, query)).length).toBeGreaterThan(0);
    const { id } = await gm.do('advanceTime', { minutes: 1 });
    for (const [viewer, query] of asked) {
      expect(await readsFor(viewer, query)).toEqual([id]);
      expect(await readsFor(viewer, query)).toEqual([]);
    }
  });

  it('an undo goes back only to the last mark, and a retcon to the mark before its edit', async () => {
    expect(await guardAndHp(gm)).toEqual([2, 98]);
    await gm.trade();
    expect(await guardAndHp(gm)).toEqual([2, 99]);
    await gm.post('/undo', { scope: 'TURN' });
    expect((await readsFor(gm, '/analytics/characters')).length).toBe(210 - 192);
    expect(await guardAndHp(gm)).toEqual([2, 98]);
    await gm.retcon([strike(turns[70][0])], { onConflict: 'REPAIR' });
    expect((await readsFor(gm, '/analytics/characters')).length).toBe(209 - 128);
    expect([await guardAndHp(gm), await guardAndHp(player)]).toEqual([
      [2, 97],
      [2, 97],
    ]);
  });

  it('a look at the past leaves the present remembered', async () => {
    await guardAndHp(gm);
    expect((await gm.all(`/analytics/characters?at=${turns[9][1].id}`))[0].hpDamageDealt).toBe(8);
    expect(await readsFor(gm, '/analytics/characters')).toEqual([]);
  });
});

describe('what was counted for a player is not shown once their rights to it are gone', () => {
  const sanities = async (player, more = '') =>
    (await player.all(`/analytics/series?numbers=temporarySanity${more}`)).flatMap(({ points }) =>
      points.map(({ value }) => value),
    );
  const shake = (gm, temporarySanity) => gm.do('adjudicate', { character: 'ann', temporarySanity, reason: 'Fright' });

  it('when sheets are closed, though the character was struck since', async () => {
    const gm = await service.newCampaign();
    const player = await gm.join('PLAYER');
    await gm.do('setHouseRules', { openSheets: true });
    const entries = [await gm.add('ann', { sanity: 10 }), await shake(gm, -1)];
    await gm.retcon(entries.map(strike));
    expect(await sanities(player, '&telling=AS_FIRST_PLAYED')).toEqual([10, 9]);
    await gm.do('setHouseRules', { openSheets: false });
    expect(await sanities(player, '&telling=AS_FIRST_PLAYED')).toEqual([]);
  });

  it('when a hidden NPC was taken from them, though it was given back', async () => {
    const gm = await service.newCampaign();
    const player = await gm.join('PLAYER');
    await gm.add('ann', { kind: 'NPC', hidden: true, owner: player.member, sanity: 10 });
    await shake(gm, -1);
    expect(await sanities(player)).toEqual([10, 9]);
    await gm.do('editSheet', { character: 'ann', owner: gm.member });
    await shake(gm, -1);
    await gm.do('editSheet', { character: 'ann', owner: player.member });
    expect(await sanities(player)).toEqual([8]);
  });
});

test("what is remembered counts towards the cache's budget, and takes an eighth of it at most", async () => {
  const cacheBytes = 160_000;
  const small = await startService({ limits: { cacheBytes } });
  try {
    const gm = await small.newCampaign();
    await gm.duel();
    const campaign = await small.campaigns.cache.open(gm.id);
    const [weight, used] = [campaign.weight, small.campaigns.cache.usage.bytes];
    for (let minute = 1; minute < 30; minute++) await gm.get(`/analytics/series?untilMinute=${minute}`);
    expect(campaign.weight - weight).toBeLessThanOrEqual(cacheBytes / 8);
    expect(small.campaigns.cache.usage.bytes - used).toBeGreaterThan(cacheBytes / 16);
  } finally {
    await small.stop();
  }
});
