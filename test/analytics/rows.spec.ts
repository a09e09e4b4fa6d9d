import { readFileSync } from 'node:fs';
import { DatabaseSync } from '@photostructure/sqlite';
import { buildSchema } from 'graphql';
import { COLUMNS } from '../../src/engine/analytics/event-row.js';
import { amend } from '../support/client.js';
import { useService } from '../support/service.js';
import { rowsOf } from './download.js';

const service = useService();

const pick = (rows, type, ...columns) =>
  rows.filter((row) => row.type === type).map((row) => columns.map((column) => row[column]));

/** Wren plays Ann, who declares first, and Kit plays Bob. Each has 1 Guard. */
async function seat(ann, bob) {
  const gm = await service.newCampaign();
  const [wren, kit] = [await gm.join('PLAYER', { name: 'Wren' }), await gm.join('PLAYER', { name: 'Kit' })];
  const made = [
    await wren.add('ann', { combatRating: 1, maxHp: 1, ...ann }),
    await kit.add('bob', { combatRating: 1, maxHp: 1, ...bob }),
  ];
  await gm.fight('ann', 'bob');
  const trade = async (annsSkill, bobsSkill) => [
    await wren.attack('ann', 'bob', annsSkill),
    await kit.attack('bob', 'ann', bobsSkill),
  ];
  return { gm, wren, kit, made, trade };
}

test("the first release's columns keep their places, and NDJSON has the dictionary's order", async () => {
  const released = buildSchema(readFileSync('test/baseline/schema.graphql', 'utf8')).getType('EventRow').getFields();
  const [names, count] = [COLUMNS.map(({ name }) => name), Object.keys(released).length];
  expect(names.slice(0, count).sort()).toEqual(Object.keys(released).sort());
  expect(Object.keys((await rowsOf((await seat()).gm))[0])).toEqual(names);
});

test('a hit names both sides and owners, who declared it, and who ended the turn', async () => {
  const { gm, kit } = await seat();
  await gm.attack('ann', 'bob');
  await kit.attack('bob', 'ann');
  await gm.do('editSheet', { character: 'ann', owner: kit.member });

  const columns = ['sourceSide', 'side', 'sourceOwnerName', 'ownerName', 'declaredBy', 'memberName'];
  expect(pick(await rowsOf(gm), 'HitLanded', ...columns)).toEqual([
    ['red', 'blue', 'Wren', 'Kit', 'm1', 'Kit'],
    ['blue', 'red', 'Kit', 'Wren', 'm3', 'Kit'],
  ]);
  const [hit] = (await rowsOf(gm, 'pseudonyms=true')).filter(({ type }) => type === 'HitLanded');
  expect(hit).toMatchObject({ sourceOwnerName: 'Member 2', ownerName: 'Member 3', declaredByName: 'Member 1' });
});

test.each(['AS_CORRECTED', 'AS_FIRST_PLAYED'])(
  'pages that begin within a turn equal the stream, %s',
  async (telling) => {
    const { gm, trade } = await seat({ maxHp: 40 }, { maxHp: 40 });
    for (let turn = 0; turn < 30; turn++) await trade();
    const query = `query ($after: String, $telling: Telling!) { campaign { eventRows(first: 20, after: $after, telling: $telling) {
    nodes { type declaredBy sourceOwner } pageInfo { hasNextPage endCursor } } } }`;
    const paged = [];
    for (let page; page?.pageInfo.hasNextPage !== false; paged.push(...page.nodes))
      page = (await gm.query(query, { telling, after: page?.pageInfo.endCursor })).campaign.eventRows;

    const owners = pick(await rowsOf(gm), 'HitLanded', 'sourceOwner');
    expect([owners.length, pick(paged, 'HitLanded', 'declaredBy')]).toEqual([60, owners]);
  },
);

test('who declared a spell whose input is secret is not told to others', async () => {
  const { gm, wren, kit } = await seat({ magicalPotential: 1, majorSpells: ['DAMAGE'] });
  const spell = { name: 'DAMAGE', power: 1, targets: [{ character: 'bob' }], description: 'Green fire' };
  const { id } = await wren.do('declare', { character: 'ann', action: 'CAST', spell });
  await kit.do('declare', { character: 'bob', action: 'PASS' });

  expect((await kit.get(`/entries/${id}`)).author).toBeNull();
  const told = await Promise.all(
    [gm, wren, kit].map(async (viewer) => pick(await rowsOf(viewer), 'HitLanded', 'declaredBy')),
  );
  expect(told.flat(2)).toEqual(['m2', 'm2', null]);
});

test('the winner is in every row of a fight, by the story that is asked for, and a GM is told who retconned', async () => {
  const { gm, kit, made, trade } = await seat({ maxHp: 2 });
  const winners = async (query) => [
    ...new Set((await rowsOf(kit, query)).filter(({ fight }) => fight).map(({ winner }) => winner)),
  ];
  const [, first] = await trade();
  await trade();
  expect([await winners(), await winners(`at=${first.id}`)]).toEqual([['red'], [null]]);

  const second = await gm.join('GM', { name: 'Sam' });
  await second.retcon([amend(made[1], { maxHp: 9 })]);
  expect([await winners(), await winners('telling=AS_FIRST_PLAYED')]).toEqual([[null], ['red']]);
  await trade();
  expect([await winners(), await winners('telling=AS_FIRST_PLAYED')]).toEqual([['blue'], ['red', 'blue']]);

  const retconners = async (viewer) => [
    ...new Set((await rowsOf(viewer)).filter(({ retcon }) => retcon).map((row) => row.retconByName)),
  ];
  expect([await retconners(gm), await retconners(kit)]).toEqual([['Sam'], [null]]);
});

describe("the manual's questions, asked of two campaigns,", () => {
  const database = new DatabaseSync(':memory:');
  const manual = readFileSync('docs/gms/analytics.md', 'utf8');
  const ask = (heading) =>
    database
      .prepare(new RegExp(`^### ${heading}[^]*?^\`\`\`sql\n([^]*?)^\`\`\``, 'm').exec(manual)[1])
      .all()
      .map((row) => ({ ...row }));
  let first, nights;

  beforeAll(async () => {
    // Ann's trick takes Bob's only HP at once, on the second night.
    first = await seat({ maxHp: 3, combatSkills: ['DIRTY_TRICK'] }, { combatRating: 2 });
    const openNight = async () => (await first.gm.post('/game-nights')).gameNight.id;
    nights = [await openNight()];
    await first.trade();
    await first.gm.post('/game-nights/close');
    nights.push(await openNight());
    await first.trade('DIRTY_TRICK');

    const second = await seat({ combatSkills: ['DIRTY_TRICK'] }, { maxHp: 5, wis: 8, combatSkills: ['RAGE'] });
    await second.trade('DIRTY_TRICK', 'RAGE');
    while ((await second.gm.get('/fights/f')).phase !== 'OVER') await second.trade();

    database.exec(`CREATE TABLE events (${COLUMNS.map(({ name }) => `"${name}"`)})`);
    const insert = database.prepare(`INSERT INTO events VALUES (${COLUMNS.map(() => '?')})`);
    for (const row of [...(await rowsOf(first.gm)), ...(await rowsOf(second.gm))])
      insert.run(...Object.values(row).map((value) => (typeof value === 'boolean' ? Number(value) : value)));
  });
  afterAll(() => database.close());

  test('give the win rate by skill', () => {
    expect(ask('Win rate by skill')).toEqual([
      { skill: 'RAGE', fighters: 1, winRate: 1 },
      { skill: 'DIRTY_TRICK', fighters: 2, winRate: 0.5 },
    ]);
  });

  test('give the damage by player and night', () => {
    const campaign = first.gm.id;
    expect(ask('Damage by player and night').filter((row) => row.campaign === campaign)).toEqual([
      { campaign, gameNight: nights[0], player: 'Kit', hp: 0, guard: 1 },
      { campaign, gameNight: nights[0], player: 'Wren', hp: 0, guard: 1 },
      { campaign, gameNight: nights[1], player: 'Kit', hp: 1, guard: 0 },
      { campaign, gameNight: nights[1], player: 'Wren', hp: 1, guard: 0 },
    ]);
  });
});
