import { amend, Client, insert, strike } from '../support/client.js';
import { useService } from '../support/service.js';
import { side, sides } from './d10.js';
import { creators } from './sheets.js';

const service = useService();

/** A campaign with a player's Ann and the NPC Bob. */
async function seated(ruleset, ann = {}, bob = {}) {
  const gm = await service.newCampaign({ ruleset });
  const player = await gm.join('PLAYER');
  const [create, sheet] = creators[ruleset];
  const made = await player.do(create, sheet('ann', ann));
  await gm.do(create, sheet('bob', { kind: 'NPC', ...bob }));
  return { gm, player, made };
}
const climbers = () => seated('DICE_POOL', { ranks: { Climb: 6 } }, { ranks: { Climb: 5 } });
const climb = { character: 'ann', skill: 'Climb', sides: 1000 };
const by = (value) => [{ name: 'Weather', value }];
const now = async (gm, { id }) => (await gm.all('/timeline')).find((entry) => entry.id === id);

describe('the odds routes', () => {
  test.each([
    ['skill-die?skill=3&difficulty=7&die=SYMBOL', '1/3'],
    ['skill-die?skill=3&difficulty=7&die=D6', '1/2'],
    ['skill-die?skill=4&opponentSkill=2', '11/18'],
    ['dice-pool?rank=3', '7/8'],
    ['dice-pool?rank=-1', '0/1'],
    ['dice-pool?rank=3&opponentRank=2', '1/2'],
    ['dice-pool?rank=2&sides=3&checks=2&needs=ALL', '25/81'],
    ['d10-larp?pool=8&dots=3&target=5', '9/10'],
    ['d10-larp?pool=8&dots=3&target=13', '3/5'],
    ['d10-larp?pool=8&dots=0&target=13', '1/2'],
    ['d10-larp?pool=8&dots=3&target=9&chanceRolls=LITERAL', '1/10'],
    ['d10-larp?pool=3&wildcard=9&target=13', '1/2'],
    ['d10-larp?pool=5&dots=2&defensePool=5&defenseDots=1', '27/50'],
    ['d10-larp?pool=5&defensePool=30', '1/10'],
    ['d10-larp?pool=5&defensePool=30&contested=true', '1/10'],
  ])('give %s as %s, with no token', async (query, success) => {
    const [numerator, denominator] = success.split('/');
    const { body } = await service.http.get(`/v1/odds/${query}`);
    expect(body).toMatchObject({ success, successDecimal: numerator / denominator });
  });

  test.each([
    ['skill-die?skill=3', /either `difficulty`, or `opponentSkill`/],
    ['skill-die?skill=5&difficulty=7&die=D6', /With the d6, skill is at most 4/],
    ['dice-pool?rank=101', /100 dice in a pool/],
    ['dice-pool?rank=1&sides=1001', /1,000 sides on a die/],
    ['dice-pool?rank=1&sides=1', /sides must not be less than 2/],
    ['dice-pool?rank=1&checks=101', /100 checks in a prolonged check/],
    ['dice-pool?rank=1&checks=2&opponentRank=1', /not both/],
    ['d10-larp?pool=5&target=5&defensePool=5', /either `target`, or `defensePool`/],
    ['d10-larp?pool=5&target=5&defenseDots=2', /not with a fixed target/],
  ])('refuse %s', async (query, detail) => {
    const { body } = await service.http.get(`/v1/odds/${query}`);
    expect(body).toMatchObject({ status: 400, detail: expect.stringMatching(detail) });
  });

  test('cost enough in GraphQL that one query holds fewer than a hundred large pools', async () => {
    const fields = Array.from(
      { length: 100 },
      (_, index) => `a${index}: dicePoolOdds(rank: 100, opponentRank: 100) { success }`,
    );
    const { body } = await service.http.post('/graphql').send({ query: `{ ${fields.join(' ')} }` });
    expect(body.errors).toMatchObject([{ extensions: { limit: 'graphqlCost' } }]);
  });

  test('that are refused in GraphQL leave the rest of the answer standing', async () => {
    const query = `{ wrong: dicePoolOdds(rank: 100000) { success } parseSheet(text: "") { warnings }
      catalogue(ruleset: DICE_POOL) { commands } }`;
    const { body } = await service.http.post('/graphql').send({ query });
    expect(body.errors.map(({ path }) => path).sort()).toEqual([['parseSheet'], ['wrong']]);
    expect(body.data).toEqual({
      wrong: null,
      parseSheet: null,
      catalogue: { commands: expect.arrayContaining(['dicePoolCheck']) },
    });
  });

  test('are in GraphQL too', async () => {
    const query = '{ d10LarpOdds(pool: 8, dots: 3, target: 5) { outcomes { fraction } } }';
    const { body } = await service.http.post('/graphql').send({ query });
    expect(body.data.d10LarpOdds.outcomes.map(({ fraction }) => fraction)).toEqual(['1/5', '7/10', '1/10']);
  });
});

describe('a retcon', () => {
  test('that changes a bonus judges the same faces again', async () => {
    const { gm } = await seated('D10_LARP');
    const entry = await gm.do('d10LarpOpposedChallenge', sides());
    await gm.retcon([amend(entry, sides({ bonus: 40 }))]);
    const [before, after] = [entry, await now(gm, entry)].map(({ events }) => events[1]);
    expect(after).toMatchObject({ face: before.face, opponentFace: before.opponentFace, total: before.total + 40 });
  });

  test('of a sheet judges later rolls by the same faces', async () => {
    const { gm, made } = await seated('SKILL_DIE');
    const entry = await gm.do('skillDieTest', { character: 'ann', skill: 'AGILITY', difficulty: 6 });
    await gm.retcon([amend(made, { skills: { ...made.input.skills, agility: 5 } })]);
    expect((await now(gm, entry)).events).toMatchObject([{ face: entry.events[0].face, rating: 5 }]);
  });

  test('that changes a pool keeps the dice it can, and finds them again', async () => {
    const { gm } = await climbers();
    const entry = await gm.do('dicePoolResistedCheck', { ...climb, opponent: 'bob' });
    const [{ faces, opponentFaces }] = entry.events;
    await gm.retcon([amend(entry, { modifiers: by(-2) })]);
    expect((await now(gm, entry)).events).toMatchObject([{ faces: faces.slice(0, 4), opponentFaces }]);
    await gm.retcon([amend(entry, { modifiers: by(1) })]);
    expect((await now(gm, entry)).events).toMatchObject([{ faces: [...faces, expect.any(Number)], opponentFaces }]);
  });

  test('keeps real dice even if the amendment leaves them out, and adds to them from the seed', async () => {
    const { gm } = await climbers();
    const entry = await gm.do('dicePoolCheck', { ...climb, modifiers: by(-4), faces: [7, 8] });
    await gm.retcon([amend(entry, { modifiers: by(-3), faces: undefined })]);
    expect((await now(gm, entry)).events).toMatchObject([{ faces: [7, 8, expect.any(Number)], typedIn: true }]);
  });

  test('inserts the very roll that its preview showed', async () => {
    const { gm } = await climbers();
    const edits = [insert(await gm.do('dicePoolCheck', climb), 'dicePoolCheck', climb)];
    const [shown] = (await gm.retcon(edits, { dryRun: true })).changes.entries;
    await gm.retcon(edits);
    expect(shown.after.events[0].faces).toHaveLength(6);
    expect((await now(gm, shown.after)).events).toEqual(shown.after.events);
  });

  test('voids a retest whose challenge is now won, and gives the Willpower back', async () => {
    const { gm, player } = await seated('D10_LARP');
    const entry = await gm.do('d10LarpStaticChallenge', side('ann', { target: 12, face: 5 }));
    const retest = await player.do('d10LarpRetest', { character: 'ann' });
    const { conflicts } = await gm.retcon([amend(entry, { target: 8 })], { onConflict: 'REPAIR' });
    expect(conflicts).toMatchObject([{ kind: 'VOIDED', entry: retest.id }]);
    expect((await player.get('/characters/ann')).willpowerLeft).toBe(2);
  });

  test('never moves a check to another prolonged check', async () => {
    const { gm } = await climbers();
    const effort = { ...climb, checks: 9, atOnce: false };
    const began = await gm.do('dicePoolProlongedCheck', effort);
    const next = await gm.do('dicePoolContinueProlongedCheck', { character: 'ann' });
    const { conflicts } = await gm.retcon([strike(began), insert(next, 'dicePoolProlongedCheck', effort)], {
      dryRun: true,
    });
    expect(conflicts).toMatchObject([{ kind: 'VOIDED', entry: next.id }]);
  });
});

test('a seed leaves the service only in an export, whose import rolls the same dice', async () => {
  const { gm } = await climbers();
  const entry = await gm.do('dicePoolCheck', climb);
  const exported = (await gm.send('GET', '/export').buffer()).text;
  const [, seed] = [...exported.matchAll(/"seed":"([^"]+)"/g)].at(-1);
  const imported = await service.http.post('/v1/campaigns/import').type('application/x-ndjson').send(exported);
  const copy = new Client(service.url, imported.body);

  const edits = [amend(entry, { modifiers: by(3) })];
  const answers = [
    entry,
    await gm.retcon(edits),
    await copy.retcon(edits),
    await gm.all('/timeline'),
    await gm.all('/audit'),
  ];
  expect(JSON.stringify(answers)).not.toContain(seed);
  expect((await now(copy, entry)).events).toEqual((await now(gm, entry)).events);
  expect((await now(copy, entry)).events[0].faces.slice(0, 6)).toEqual(entry.events[0].faces);
});

test("a dry run shows the odds and no faces, and to a player no odds that rest on another's sheet", async () => {
  const { gm, player } = await climbers();
  const tried = async (client, name, input) => (await client.post(`/commands/${name}?dryRun=true`, input)).entry;
  const race = { ...climb, opponent: 'bob' };
  expect(await tried(player, 'dicePoolCheck', climb)).toMatchObject({
    events: [{ type: 'OddsReckoned', odds: { success: '63/64' } }],
    text: "Ann's chance of success is 98.4%.",
  });
  expect((await tried(gm, 'dicePoolResistedCheck', race)).events).toMatchObject([{ odds: { success: '1/2' } }]);
  expect((await tried(player, 'dicePoolResistedCheck', race)).events).toEqual([
    { type: 'OddsReckoned', rule: 'dice.odds', character: 'ann', opponent: 'bob' },
  ]);
});

test('a roll that is sent again with its key is not rolled again', async () => {
  const player = (await climbers()).player.with({ 'Idempotency-Key': 'once' });
  expect(await player.do('dicePoolCheck', climb)).toEqual(await player.do('dicePoolCheck', climb));
});

test('a pool is held to the limit on dice, whatever makes it up', async () => {
  const { gm } = await climbers();
  expect((await gm.do('dicePoolCheck', { ...climb, modifiers: by(94) })).events[0].faces).toHaveLength(100);
  for (const modifiers of [by(95), [...by(100), ...by(1)]]) {
    const { detail } = await gm.refused('POST', '/commands/dicePoolCheck', { ...climb, modifiers });
    expect(detail).toMatch(/The limit is 100 dice in a pool/);
  }
});

test("a campaign starts with its own ruleset's house rules, and has no other's commands or queries", async () => {
  const gm = await service.newCampaign({ ruleset: 'SKILL_DIE', houseRules: { die: 'D6' } });
  expect(await gm.get('/skill-die/house-rules')).toEqual({ die: 'D6', openSheets: false, typedDice: false });
  expect((await gm.refused('GET', '/d10-larp/round')).status).toBe(404);
  expect((await gm.refused('POST', '/commands/dicePoolCheck', climb)).status).toBe(404);
});

test('GraphQL rolls a challenge, follows its references, and lists what it left open', async () => {
  const { gm, player } = await seated('D10_LARP');
  const { d10LarpOpposedChallenge } = await gm.query(
    `mutation ($input: D10LarpOpposedChallengeInput!) {
      d10LarpOpposedChallenge(input: $input) { entry { events { ... on D10LarpRolled { outcome opponent { name } } } } }
    }`,
    { input: sides({ face: 10 }, { face: 10 }) },
  );
  expect(d10LarpOpposedChallenge.entry.events[1]).toEqual({ outcome: 'BOTH_SUCCEED', opponent: { name: 'Bob' } });
  const { campaign } = await player.query(`{ campaign {
    d10LarpRound { round }
    d10LarpOpenResults { nodes { kind loserIds } }
    d10LarpQuestions(open: true) { nodes { kind character { ... on D10LarpCharacter { willpowerLeft } } } }
  } }`);
  expect(campaign).toEqual({
    d10LarpRound: { round: null },
    d10LarpOpenResults: { nodes: [{ kind: 'OPPOSED', loserIds: [] }] },
    d10LarpQuestions: { nodes: [{ kind: 'BOTH_SUCCEEDED', character: { willpowerLeft: 2 } }] },
  });
});
