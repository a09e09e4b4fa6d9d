import { amend, Client, insert, strike } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService({ limits: { definitions: 4, conditions: 1, items: 1, abilities: 2, effects: 2 } });
let gm: Client;

const POISONED = { id: 'poisoned', name: 'Poisoned', eachTurn: [{ hit: { points: 1, passesGuard: true } }] };
const STING = {
  id: 'sting',
  name: 'Sting',
  description: 'It burns',
  effects: [{ hit: { points: 1 } }, { condition: { id: 'poisoned', turns: 2 } }],
};

const pass = (character) => gm.do('declare', { character, action: 'PASS' });
const sting = () => gm.do('declare', { character: 'ann', action: 'ABILITY', ability: 'sting', targets: ['bob'] });

/** Ann, an NPC, stings Bob, whom the poison then hurts twice. */
async function stung() {
  await gm.duel({ kind: 'NPC', abilities: ['sting'] }, { maxHp: 5 });
  const entry = await sting();
  for (const character of ['bob', 'ann', 'bob', 'ann', 'bob']) await pass(character);
  return entry;
}

let poison;
beforeEach(async () => {
  gm = await service.newCampaign();
  poison = await gm.do('defineCondition', POISONED);
  await gm.do('defineAbility', STING);
});

test('a player is told of a definition from its first open use, and never its terms', async () => {
  const player = await gm.join('PLAYER');
  expect(await player.all('/abilities')).toEqual([]);
  await stung();
  expect(await player.all('/abilities')).toEqual([
    { id: 'sting', name: 'Sting', description: 'It burns', definition: null },
  ]);
  expect(
    await gm.query('{ campaign { conditions { nodes { id definition { eachTurn { hit { points } } } } } } }'),
  ).toEqual({
    campaign: { conditions: { nodes: [{ id: 'poisoned', definition: { eachTurn: [{ hit: { points: 1 } }] } }] } },
  });
});

test('a definition as the GM reads it can be sent again as it is', async () => {
  const [{ id, definition }] = await gm.all('/abilities');
  expect((await gm.do('defineAbility', { id, ...definition })).events[0].definition).toEqual(definition);
});

test('explain, the totals and the rows name the cause, and credit its user', async () => {
  await stung();
  expect((await gm.all('/characters/bob/explain/hp')).slice(1).map(({ text, rule }) => [text, rule])).toEqual(
    Array(2).fill(['Bob loses 1 HP from being Poisoned.', 'homebrew.conditions']),
  );
  expect(await gm.all('/analytics/characters?character=ann')).toMatchObject([
    { hpDamageDealt: 2, guardDamageDealt: 1 },
  ]);
  expect(await gm.all('/analytics/homebrew')).toMatchObject([
    { kind: 'ABILITY', id: 'sting', uses: 1, guardDamageDealt: 1, hpDamageDealt: 0 },
    { kind: 'CONDITION', id: 'poisoned', uses: 1, guardDamageDealt: 0, hpDamageDealt: 2 },
  ]);
  const { campaign } = await gm.query('{ campaign { eventRows { nodes { type source ability condition } } } }');
  expect(campaign.eventRows.nodes.filter(({ type }) => type === 'HitLanded').map(Object.values)).toEqual([
    ['HitLanded', 'ann', 'sting', null],
    ...Array(2).fill(['HitLanded', 'ann', null, 'poisoned']),
  ]);
});

test("a hidden NPC's ability counts with its effects for a GM, and for a player once the NPC is revealed", async () => {
  const player = await gm.join('PLAYER');
  await gm.add('ann', { kind: 'NPC', hidden: true, abilities: ['sting'] });
  await gm.add('bob');
  await gm.do('useAbility', { character: 'ann', ability: 'sting', targets: ['bob'] });
  const stings = async (viewer) => (await viewer.all('/analytics/homebrew')).filter(({ id }) => id === 'sting');
  const counted = [expect.objectContaining({ uses: 1, hpDamageDealt: 1 })];
  expect([await stings(gm), await stings(player)]).toEqual([counted, []]);
  await gm.do('revealCharacter', { character: 'ann' });
  expect(await stings(player)).toEqual(counted);
});

test('amending a definition resolves every use again, and the preview says what changed in it', async () => {
  await stung();
  const edits = [amend(poison, { eachTurn: [{ hit: { points: 2, passesGuard: true } }] })];
  const { differences } = (await gm.retcon(edits)).changes;
  expect(await gm.standing('bob')).toBe('1/1');
  expect(differences.map(({ subject }) => subject)).toContain('The condition “Poisoned”');
});

test('a preview tells an ability and a fight by name, and not by id', async () => {
  await gm.add('ann', { kind: 'NPC' });
  const grant = await gm.do('editSheet', { character: 'ann', abilities: ['sting'] });
  await gm.add('bob');
  await gm.fight('ann', 'bob');
  const start = (await gm.all('/timeline')).at(-1);
  const { differences } = (await gm.retcon([strike(grant), strike(start)])).changes;
  expect(differences.map(({ text }) => text)).toEqual(
    expect.arrayContaining(['Ann: abilities now without Sting.', 'Bob: in the fight of Ann and Bob → none.']),
  );
});

test("a preview tells an ability's limit, threshold and effects in a table's words", async () => {
  const entry = await gm.do('defineAbility', { id: 'bolt', name: 'Bolt', effects: [{ hit: { points: 2 } }] });
  const terms = {
    limit: { uses: 1, per: 'FIGHT' },
    resist: { attribute: 'DEX', threshold: 14 },
    effects: [{ heal: { points: 2 } }],
  };
  const { differences } = (await gm.retcon([amend(entry, terms)])).changes;
  expect(differences.map(({ text }) => text).sort()).toEqual([
    'The ability “Bolt”: effects now with heal: points 2 and now without hit: points 2.',
    'The ability “Bolt”: limit none → “1 a fight”.',
    'The ability “Bolt”: resisted by none → “DEX 14”.',
  ]);
});

test('a use offers a miss and other targets as its corrections', async () => {
  const { corrections } = await gm.get(`/entries/${(await stung()).id}/corrections`);
  expect(corrections.filter(({ kind }) => kind !== 'STRIKE').map(({ label }) => label)).toEqual([
    "Ann's Sting misses",
    'Ann uses Sting on Ann instead',
  ]);
});

test('a retcon that puts everyone to sleep times the turns out, and the story goes on', async () => {
  await gm.do('defineCondition', { id: 'asleep', name: 'Asleep', losesAction: true });
  await gm.duel({}, {});
  const [first] = await gm.trade();
  await gm.trade();
  const sleep = insert(first, 'applyCondition', { characters: ['ann', 'bob'], condition: 'asleep', turns: 1 });
  await gm.retcon([sleep], { onConflict: 'KEEP_ENDINGS' });
  expect([await gm.standing('ann'), (await gm.get('/fights/f')).turn]).toEqual(['1/3', 3]);
});

test('the solver refuses a sheet that has an ability, and a duellist who bears a condition', async () => {
  await gm.add('ann', { abilities: ['sting'] });
  for (const id of ['bob', 'cat']) await gm.add(id);
  await gm.do('applyCondition', { characters: ['cat'], condition: 'poisoned' });
  const refusalOf = async (query) => (await gm.send('GET', `/solver/duel?opponent=bob&${query}`)).body.detail;
  expect(
    await Promise.all(['character=ann', 'character=cat&condition=CURRENT', 'character=cat'].map(refusalOf)),
  ).toEqual([
    "The solver plays the rulebook alone, and Ann has an ability of the table's own.",
    "The solver plays the rulebook alone, and Cat has a condition of the table's own.",
    undefined,
  ]);
});

test('a definition that names something unknown is refused with its field', async () => {
  expect(await gm.refused('POST', '/commands/defineItem', { name: 'Wand', ability: 'zap' })).toMatchObject({
    status: 422,
    field: 'ability',
    rule: 'homebrew.definitions',
  });
});

test('each limit refuses growth, and no change to what is there', async () => {
  const limitOf = async (command, input) => (await gm.send('POST', `/commands/${command}`, input)).body.limit;
  await gm.add('ann');
  await gm.do('defineCondition', { id: 'dazed', name: 'Dazed' });
  await gm.do('defineItem', { id: 'gem', name: 'Gem' });
  await gm.do('applyCondition', { characters: ['ann'], condition: 'dazed' });
  await gm.do('moveItem', { item: 'gem', to: 'ann', count: 1_000_000 });
  expect([
    await limitOf('defineItem', { name: 'One more' }),
    await limitOf('defineItem', { id: 'gem', name: 'Ruby' }),
    await limitOf('defineAbility', { ...STING, effects: Array(3).fill(STING.effects[0]) }),
    await limitOf('editSheet', { character: 'ann', abilities: ['a', 'b', 'c'] }),
    await limitOf('applyCondition', { characters: ['ann'], condition: 'poisoned' }),
    await limitOf('applyCondition', { characters: ['ann'], condition: 'dazed' }),
    await limitOf('moveItem', { item: 'gem', to: 'ann' }),
  ]).toEqual(['definitions', undefined, 'effects', 'abilities', 'conditions', undefined, 'number']);
});

test('the retired are left out of the list of characters unless they are asked for', async () => {
  for (const id of ['ann', 'bob']) await gm.add(id);
  await gm.do('retireCharacter', { character: 'ann' });
  const listed = async (query) => (await gm.all(`/characters${query}`)).map(({ id }) => id);
  expect([await listed(''), await listed('?includeRetired=true')]).toEqual([['bob'], ['ann', 'bob']]);
  expect(await listed('?onlyRetired=true')).toEqual(['ann']);
});
