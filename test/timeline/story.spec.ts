import { amend, Client, insert, strike } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();

/** Ann, with 4 HP, fells Bob, with 1, on turn 2, and an hour passes. */
async function wonDuel() {
  const gm = await service.newCampaign();
  const [, bob] = await gm.duel({ combatRating: 1, maxHp: 4 }, { combatRating: 1, maxHp: 1 });
  const [opening] = await gm.trade();
  const [, last] = await gm.trade();
  return { gm, bob, opening, last, later: await gm.do('advanceTime', { hours: 1 }), tougher: amend(bob, { maxHp: 3 }) };
}

test('a kept ending is told and counted as the win that it was', async () => {
  const { gm, tougher } = await wonDuel();
  const record = async () => (await gm.all('/analytics/characters')).map(({ wins, losses }) => [wins, losses]);
  expect(await record()).toEqual([
    [1, 0],
    [0, 1],
  ]);
  await gm.retcon([tougher], { onConflict: 'KEEP_ENDINGS' });
  expect((await gm.all('/timeline')).at(-2)).toMatchObject({
    isFilledIn: true,
    text: 'The fight is over, and the day belongs to red.',
  });
  expect(await record()).toEqual([
    [1, 0],
    [0, 1],
  ]);
});

test('a preview of playing on equals its commit', async () => {
  const { gm, tougher } = await wonDuel();
  const preview = await gm.retcon([tougher], { onConflict: 'PLAY_ON', dryRun: true });
  const commit = await gm.retcon([tougher], { onConflict: 'PLAY_ON', expectedRevision: preview.revision });
  expect([commit.summary, commit.changes]).toEqual([preview.summary, preview.changes]);
});

test('an export keeps what was moved, trimmed, filled in and restored', async () => {
  const { gm, bob, opening, later, tougher } = await wonDuel();
  const both = await gm.do('loseSanity', { characters: ['ann', (await gm.add('cy')).input.id], points: 1 });
  const cy = (await gm.all('/timeline')).at(-2);
  await gm.retcon([tougher, strike(cy), { move: { entry: later.id, before: bob.id } }], { onConflict: 'PLAY_ON' });
  const revision = await gm.revision();
  await gm.post('/rewind', { to: opening.id });
  await gm.post('/restore', { revision, reason: 'A slip' });

  const { text, body } = await gm.request('GET', `/v1/campaigns/${gm.id}/export`).buffer();
  const imported = await gm
    .request('POST', '/v1/campaigns/import')
    .type('application/x-ndjson')
    .send(text ?? body);
  const [timeline, copy] = [await gm.all('/timeline'), await new Client(gm.url, imported.body).all('/timeline')];
  expect(copy).toEqual(timeline);
  expect(copy.filter(({ isFilledIn }) => isFilledIn)).toHaveLength(4);
  expect([copy[1].firstId, copy.at(-1)]).toMatchObject([later.id, { id: both.id, isTrimmed: true }]);
});

describe('a report lists as unfinished', () => {
  const unfinished = async (gm, edits, onConflict) =>
    (await gm.retcon(edits, { onConflict, dryRun: true })).unfinishedFights;

  test.each(['KEEP_ENDINGS', 'PLAY_ON', 'REPAIR'])('a fight that would now go on, under %s', async (mode) => {
    const { gm, tougher, later } = await wonDuel();
    expect(await unfinished(gm, [tougher], mode)).toEqual([
      { fight: 'f', name: 'the fight of Ann and Bob', resumesBefore: later.id },
    ]);
  });

  test.each(['KEEP_ENDINGS', 'PLAY_ON', 'REPAIR'])('one that nothing follows, under %s', async (mode) => {
    const { gm, tougher } = await wonDuel();
    await gm.post('/undo');
    expect(await unfinished(gm, [tougher], mode)).toMatchObject([{ fight: 'f', resumesBefore: null }]);
  });

  test('only the fight that is left, when the same retcon strikes another whole', async () => {
    const { gm, tougher } = await wonDuel();
    await gm.add('cy');
    const sides = ['ann', 'cy'].map((id) => ({ name: id, fighters: [id] }));
    const other = [await gm.do('startFight', { id: 'other', sides }), await gm.do('endFight', { fight: 'other' })];
    expect(await unfinished(gm, [tougher, ...other.map(strike)], 'KEEP_ENDINGS')).toMatchObject([{ fight: 'f' }]);
  });

  test('no fight that still ends, or that is played out by hand', async () => {
    const { gm, bob, later } = await wonDuel();
    const byHand = [
      amend(bob, { maxHp: 2 }),
      insert(later, 'declare', { character: 'ann', action: 'ATTACK', target: 'bob' }),
      insert(later, 'declare', { character: 'bob', action: 'PASS' }),
    ];
    expect(await unfinished(gm, [amend(bob, { name: 'Rob' })], 'KEEP_ENDINGS')).toEqual([]);
    expect(await unfinished(gm, byHand, 'KEEP_ENDINGS')).toEqual([]);
  });
});

describe('a rehearsal', () => {
  test('tells the entries that lead up to its place, as the edits leave them', async () => {
    const { gm, tougher, last, later } = await wonDuel();
    const edits = [tougher, insert(later, 'declare', { character: 'ann', action: 'PASS' })];
    const { entries } = await gm.post('/rehearsals', { edits, before: later.id });
    expect(entries.slice(-2)).toMatchObject([
      { id: last.id, text: expect.not.stringContaining('wins') },
      { input: { character: 'ann', action: 'PASS' }, turn: 3 },
    ]);
  });

  test('shows the table in an edited past, with the moves of players too, and writes nothing', async () => {
    const { gm, bob, later } = await wonDuel();
    const { member: owner } = await gm.join('PLAYER');
    await gm.add('cy');
    const revision = await gm.revision();
    const edits = [
      amend(bob, { maxHp: 3, owner }),
      insert(later, 'declare', { character: 'ann', action: 'ATTACK', target: 'bob' }),
    ];
    expect(await gm.post('/rehearsals', { edits, before: later.id, onConflict: 'PLAY_ON' })).toMatchObject({
      revision,
      fights: [{ id: 'f', turn: 3, phase: 'DECLARING' }],
      characters: [
        { id: 'ann', hp: 3 },
        { id: 'bob', hp: 2 },
      ],
      prompts: { moves: [{ character: 'bob' }] },
    });
    expect(await gm.revision()).toBe(revision);
  });

  test('is a GraphQL query too, whose references are read at its place', async () => {
    const { gm, last } = await wonDuel();
    const query = `query ($before: ID) { campaign { rehearsal(before: $before) { fights { turn awaiting { id ... on DicelessCharacter { hp } } } } } }`;
    expect((await gm.query(query, { before: last.id })).campaign.rehearsal).toEqual({
      fights: [{ turn: 2, awaiting: [{ id: 'bob', hp: 1 }] }],
    });
  });

  test('prompts only the character who is asked for', async () => {
    const gm = await service.newCampaign({ houseRules: { declarationOrder: 'FREE' } });
    await gm.duel();
    const prompted = async (character) =>
      (await gm.post('/rehearsals', { character })).prompts.moves.map((move) => move.character);
    expect([await prompted(), await prompted('bob')]).toEqual([['ann', 'bob'], ['bob']]);
    expect(await gm.refused('POST', '/rehearsals', { character: 'cy' })).toMatchObject({ status: 404 });
  });

  test('has no prompts in a game without fights', async () => {
    const gm = await service.newCampaign({ ruleset: 'SKILL_DIE' });
    expect(await gm.post('/rehearsals', { edits: [] })).toMatchObject({ fights: [], characters: [], prompts: null });
  });
});

test.each([
  ['/undo', () => ({ onConflict: 'PLAY_ON' }), 400, /^An undo takes ABORT or REPAIR/],
  ['/restore', () => ({ revision: 99, reason: 'Back' }), 404, /99/],
  ['/rehearsals', () => ({ edits: [], before: 'e99' }), 404, /e99/],
  [
    '/rehearsals',
    ({ bob }) => ({ edits: [insert(bob, 'rest', { characters: ['bob'], hours: 1 })] }),
    404,
    /^Edit 1: .*"bob"/,
  ],
  [
    '/retcons',
    ({ bob, last }) => ({ reason: 'No', edits: [{ strike: { entry: last.id, through: bob.id } }] }),
    400,
    /^Edit 1: the stretch runs backwards/,
  ],
  [
    '/retcons',
    ({ bob, opening, last }) => ({
      reason: 'No',
      edits: [{ move: { entry: bob.id, through: last.id, before: opening.id } }],
    }),
    400,
    /^Edit 1: it would go into itself/,
  ],
])('bad input to %s is refused with its cause, and writes nothing (%#)', async (path, bodyFor, status, cause) => {
  const duel = await wonDuel();
  expect(await duel.gm.refused('POST', path, bodyFor(duel))).toMatchObject({
    status,
    detail: expect.stringMatching(cause),
  });
});

test('rehearsals and restores are for GMs only', async () => {
  const player = await (await wonDuel()).gm.join('PLAYER');
  expect(await player.refused('POST', '/rehearsals', { edits: [] })).toMatchObject({ status: 403 });
  expect(await player.refused('POST', '/restore', { revision: 2, reason: 'Mine' })).toMatchObject({ status: 403 });
});
