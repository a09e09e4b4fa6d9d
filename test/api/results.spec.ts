import { diceless } from '../../src/games/diceless/index.js';
import { hasDrifted } from '../../src/engine/timeline/drift.js';
import { tableOf } from '../diceless/table.js';
import { amend, Client, sheet } from '../support/client.js';
import { stoppedClock } from '../support/in-process.js';
import { useService } from '../support/service.js';

const clock = stoppedClock();
const service = useService({ now: clock.now });

const reimported = async (owner) => {
  const { body } = await owner.send('GET', '/export').buffer().responseType('blob');
  const answer = await service.http.post('/v1/campaigns/import').send(body);
  expect(answer.body.detail).toBeUndefined();
  return new Client(service.url, answer.body);
};

describe('goons', () => {
  const batch = (gm, more = {}) =>
    gm.do('createGoons', { count: 2, sheet: { ...sheet('goblin'), id: undefined, ...more } });
  const names = async (gm) => (await gm.all('/characters')).map(({ name }) => name.replace('Goblin ', ''));

  test('are numbered on in their names, from 1 in their ids, and keep their numbers through a retcon', async () => {
    const gm = await service.newCampaign();
    const [first, second] = [await batch(gm), await batch(gm, { id: 'more' })];
    expect((await gm.get('/characters/more-1')).name).toBe('Goblin 3');
    await gm.retcon([{ strike: { entry: first.id } }, amend(second, { count: 3, firstNumber: undefined })]);
    expect(await names(gm)).toEqual(['3', '4', '5']);
  });

  test('in the open do not count those who are hidden', async () => {
    const gm = await service.newCampaign();
    for (const hidden of [false, true, false]) await batch(gm, { hidden });
    expect(await names(gm)).toEqual(['1', '2', '3', '4', '3', '4']);
  });
});

test('healing past a lowered maximum is told and counted as the HP that came back', async () => {
  const gm = await service.newCampaign();
  await gm.add('ann', { maxHp: 6 });
  await gm.add('bob', { magicalPotential: 3, majorSpells: ['HEALING'] });
  await gm.do('adjudicate', { character: 'ann', hp: -5, reason: 'A fall' });
  await gm.do('editSheet', { character: 'ann', maxHp: 2 });
  const heal = async () => {
    const { events, text } = await gm.do('castSpell', {
      character: 'bob',
      spell: { name: 'HEALING', power: 2, targets: [{ character: 'ann' }] },
    });
    const { points, excess } = events.at(-1);
    return [points, excess, text.split('. ').at(-1), (await gm.get('/characters/ann')).hp];
  };
  expect(await heal()).toEqual([0, 2, 'Ann mends, though not enough to rise.', 0]);
  expect(await heal()).toEqual([1, 1, 'Ann regains 1 HP.', 1]);
  expect((await gm.all('/analytics/characters')).map((row) => [row.healingReceived, row.healingGiven])).toEqual([
    [1, 0],
    [0, 1],
  ]);
});

test('such a healing that version 1 of the rules recorded has not drifted', () => {
  const t = tableOf({ a: { maxHp: 6 } });
  t.rule('a', { hp: -5 });
  t.do('editSheet', { character: 'a', maxHp: 2 });
  const before = t.state;
  const [ruling, healed] = t.rule('a', { hp: 1 });
  const recorded = { ...t.last, events: [ruling, { ...healed, points: 4, excess: undefined }] };
  expect([1, 2].map((rulesVersion) => hasDrifted(diceless, before, { ...recorded, rulesVersion }))).toEqual([
    false,
    true,
  ]);
});

test('a spell after a fight that its repair called off is not counted in that fight', async () => {
  const gm = await service.newCampaign();
  const [, bob] = await gm.duel(
    { combatRating: 1, magicalPotential: 1, majorSpells: ['HEALING'] },
    { combatRating: 1, maxHp: 1 },
  );
  await gm.trade();
  await gm.trade();
  await gm.do('castSpell', { character: 'ann', spell: { name: 'HEALING', power: 1, targets: [{ character: 'ann' }] } });
  await gm.retcon([amend(bob, { maxHp: 3 })], { onConflict: 'REPAIR' });
  const totals = async (filter) =>
    (await gm.all(`/analytics/characters?character=ann${filter}`)).map((row) => [row.healingGiven, row.sanitySpent]);
  expect([await totals('&fight=f'), await totals('')]).toEqual([[[0, 0]], [[1, 1]]]);
});

test('a fork from before its owner joined can be exported and imported', async () => {
  const gm = await service.newCampaign();
  const [made] = await gm.duel();
  const [revision, heir] = [await gm.revision(), await gm.join('GM')];
  await gm.post(`/members/${heir.member}/ownership`);
  const fork = new Client(service.url, await heir.post('/forks', { at: made.id, revision }));
  expect((await (await reimported(fork)).all('/timeline')).map(({ id }) => id)).toEqual([made.id]);
});

describe('a deadline', () => {
  async function duel() {
    const gm = await service.newCampaign();
    await gm.duel();
    await gm.do('setDeadline', { fight: 'f', seconds: 60 });
    return gm;
  }
  /** A campaign meets its deadlines as it loads. */
  async function timeOutsAfter(seconds, gm) {
    clock.advance(seconds);
    service.campaigns.cache.drop(gm.id);
    return (await gm.all('/timeline')).filter(({ command }) => command === 'timeOut').length;
  }

  test('runs anew in a fork and in an import', async () => {
    const gm = await duel();
    clock.advance(59);
    const copies = [new Client(service.url, await gm.post('/forks')), await reimported(gm)];
    for (const copy of copies) expect(await timeOutsAfter(20, copy)).toBe(0);
    for (const copy of copies) expect(await timeOutsAfter(20, copy)).toBe(1);
  });

  test('stops after three turns in which nobody moved, until someone acts in that fight', async () => {
    const gm = await duel();
    for (let wait = 0; wait < 8; wait++) await timeOutsAfter(60, gm);
    await gm.add('cat');
    expect(await timeOutsAfter(60, gm)).toBe(6);
    await gm.do('adjudicate', { character: 'ann', guard: 1, reason: 'Wake up' });
    expect([await timeOutsAfter(59, gm), await timeOutsAfter(1, gm)]).toEqual([6, 7]);
  });
});
