import { amend, insert, strike } from '../support/client.js';
import { requestBy, stoppedClock } from '../support/in-process.js';
import { useService } from '../support/service.js';

const clock = stoppedClock();
const service = useService({ now: clock.now });

/** Two turns of a duel, a slip that is undone, and a retcon that makes the opening a Dirty trick. */
async function retconnedDuel() {
  const gm = await service.newCampaign();
  const player = await gm.join('PLAYER');
  await gm.duel({ combatSkills: ['DIRTY_TRICK'] }, { owner: player.member });
  const opening = await gm.attack('ann', 'bob');
  await player.attack('bob', 'ann');
  clock.advance(60);
  await gm.trade();
  await gm.attack('ann', 'bob');
  await gm.post('/undo', { reason: 'A slip' });
  const retcon = await gm.retcon([amend(opening, { skill: 'DIRTY_TRICK' })]);
  return { gm, player, opening, retcon };
}

describe('a replay', () => {
  const bobIn = (steps) =>
    steps.map(({ characters, fight }) => `${fight.turn}: ${characters[1].guard}/${characters[1].hp}`);

  test('gives the state after each step of a fight, as corrected or as first played', async () => {
    const { gm } = await retconnedDuel();
    expect(bobIn(await gm.all('/replay?fight=f', 2))).toEqual(['1: 2/3', '1: 2/3', '2: 2/2', '2: 2/2', '3: 1/2']);
    expect(bobIn(await gm.all('/replay?fight=f&telling=AS_FIRST_PLAYED', 2))).toEqual([
      '1: 2/3',
      '1: 2/3',
      '2: 1/3',
      '2: 1/3',
      '3: 0/3',
    ]);
  });

  test('as first played has what a retcon struck, and not what it inserted', async () => {
    const gm = await service.newCampaign();
    const [made, waited] = [await gm.add('ann'), await gm.do('advanceTime', { hours: 1 })];
    await gm.retcon([strike(waited), insert(waited, 'advanceTime', { days: 1 })]);
    expect((await gm.all('/replay?telling=AS_FIRST_PLAYED')).map(({ entry }) => entry)).toEqual([made, waited]);
  });

  test('as first played stops at the entry `at`, though a retcon inserted it', async () => {
    const gm = await service.newCampaign();
    const [made, waited] = [await gm.add('ann'), await gm.do('advanceTime', { hours: 1 })];
    await gm.do('advanceTime', { hours: 2 });
    const { changes } = await gm.retcon([insert(waited, 'advanceTime', { minutes: 1 })]);
    const upTo = async (at) => (await gm.all(`/replay?telling=AS_FIRST_PLAYED&at=${at}`)).map(({ entry }) => entry);
    expect([await upTo(waited.id), await upTo(changes.entries[0].entry)]).toEqual([[made, waited], [made]]);
  });

  test('as first played lacks what was undone, though a retcon had once struck it', async () => {
    const gm = await service.newCampaign();
    const [made, waited] = [await gm.add('ann'), await gm.do('advanceTime', { hours: 1 })];
    const { id } = await gm.retcon([strike(waited)]);
    await gm.post(`/retcons/${id}/revert`, { reason: 'They did wait' });
    await gm.post('/undo');
    expect((await gm.all('/replay?telling=AS_FIRST_PLAYED')).map(({ entry }) => entry)).toEqual([made]);
  });

  test("follows the references in a step at that step's moment", async () => {
    const { gm } = await retconnedDuel();
    const { campaign } = await gm.query(
      '{ campaign { replay(from: "e7", to: "e9") { nodes { fight { fighters { character { ... on DicelessCharacter { guard } } } } } } } }',
    );
    expect(campaign.replay.nodes.map(({ fight }) => fight.fighters[0].character.guard)).toEqual([1, 1, 0]);
  });
});

test('state can be read at any entry of any revision', async () => {
  const { gm, retcon } = await retconnedDuel();
  expect([
    await gm.standing('bob', '?at=e7'),
    await gm.standing('bob', `?at=e7&revision=${retcon.revision - 1}`),
  ]).toEqual(['2/2', '1/3']);
  for (const query of ['at=e10', 'at=e9&revision=8', 'revision=99', 'revision=0', 'at=e3']) {
    expect(await gm.refused('GET', `/characters/bob?${query}`)).toMatchObject({ status: 404 });
  }
});

test('the timeline pages backwards too, as Relay has it', async () => {
  const { gm } = await retconnedDuel();
  const page = async (args) =>
    (
      await gm.query(
        `{ campaign { timeline(${args}) { edges { cursor node { id } } pageInfo { hasPreviousPage startCursor } } } }`,
      )
    ).campaign.timeline;
  const last = await page('last: 4');
  const earlier = await page(`last: 4, before: "${last.pageInfo.startCursor}"`);
  expect(
    [earlier, last].map(({ edges, pageInfo }) => [edges.map(({ node }) => node.id), pageInfo.hasPreviousPage]),
  ).toEqual([
    [['e3', 'e4', 'e5'], false],
    [['e6', 'e7', 'e8', 'e9'], true],
  ]);
});

describe('the audit', () => {
  test('says who did what, and why, at each revision', async () => {
    const { gm } = await retconnedDuel();
    const rows = await gm.all('/audit', 5);
    expect(rows.map(({ revision }) => revision)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
    expect(rows.slice(-2)).toMatchObject([
      { kind: 'UNDO', author: { name: 'GM' }, reason: 'A slip', edits: [{ action: 'STRIKE', entry: 'e10' }] },
      {
        kind: 'RETCON',
        retcon: 'r12',
        reason: 'A correction',
        edits: [{ action: 'AMEND', entry: 'e6' }],
        characters: ['ann', 'bob'],
      },
    ]);
    expect(rows[5]).toMatchObject({
      kind: 'PLAY',
      command: 'declare',
      fight: 'f',
      input: { character: 'ann', action: 'ATTACK', target: 'bob' },
    });
  });

  test('says for whom, and in which fight, an entry was undone, struck or put back', async () => {
    const gm = await service.newCampaign();
    await gm.duel();
    await gm.attack('ann', 'bob');
    await gm.post('/undo');
    const { id } = await gm.retcon([strike(await gm.do('editSheet', { character: 'bob', notes: 'Limps' }))]);
    await gm.post(`/retcons/${id}/revert`, { reason: 'He does' });
    expect(await gm.all('/audit?kinds=UNDO,RETCON,REVERT')).toMatchObject([
      { characters: ['ann', 'bob'], fight: 'f' },
      { characters: ['bob'], fight: null },
      { characters: ['bob'], fight: null },
    ]);
  });

  test('is filtered by member, character, fight, kind and time', async () => {
    const began = clock.now().getTime();
    const { gm, player } = await retconnedDuel();
    const revisions = async (query) => (await gm.all(`/audit?${query}`)).map(({ revision }) => revision);
    const halfway = new Date(began + 30_000).toISOString();
    expect(await revisions(`member=${player.member}`)).toEqual([7]);
    expect(await revisions('character=bob')).toEqual([4, 5, 6, 7, 8, 9, 10, 11, 12]);
    expect(await revisions(`fight=f&until=${halfway}`)).toEqual([5, 6, 7]);
    expect(await revisions(`kinds=UNDO,MEMBER_ADDED&since=${halfway}`)).toEqual([11]);
    expect(await gm.refused('GET', '/audit?since=yesterday')).toMatchObject({ status: 400, field: 'since' });
  });

  test('has every version of an entry', async () => {
    const { gm, retcon } = await retconnedDuel();
    await gm.post(`/retcons/${retcon.id}/revert`, { reason: 'No trick' });
    const versions = async (id) =>
      (await gm.all(`/entries/${id}/versions`)).map(({ madeBy, entry }) => [
        madeBy.kind,
        entry && (entry.input.skill ?? 'plain'),
      ]);
    expect(await versions('e6')).toEqual([
      ['PLAY', 'plain'],
      ['RETCON', 'DIRTY_TRICK'],
      ['REVERT', 'plain'],
    ]);
    expect(await versions('e10')).toEqual([
      ['PLAY', 'plain'],
      ['UNDO', null],
    ]);
  });

  test('is for GMs only, as are retcons and their previews', async () => {
    const { player, opening, retcon } = await retconnedDuel();
    for (const path of ['/audit', '/retcons', `/retcons/${retcon.id}`, '/entries/e6/versions'])
      expect((await player.refused('GET', path)).status).toBe(403);
    expect(
      (await player.refused('POST', '/retcons', { reason: 'Mine', edits: [strike(opening)], dryRun: true })).status,
    ).toBe(403);
  });
});

test('explain says why her Sanity is 4, with each event, its rule and the running value', async () => {
  const gm = await service.newCampaign();
  await gm.add('ann', { sanity: 5, magicalPotential: 3, majorSpells: ['WARDING'] });
  await gm.do('loseSanity', { characters: ['ann'], points: 3 });
  await gm.do('castSpell', { character: 'ann', spell: { name: 'WARDING', power: 3 } });
  await gm.do('rest', { characters: ['ann'], hours: 4 });
  const { value, nodes } = await gm.get('/characters/ann/explain/temporarySanity');
  expect([
    value,
    nodes.map(({ entry, event, rule, change, value }) => [entry, event.type, rule, change, value]),
  ]).toEqual([
    4,
    [
      ['e2', 'CharacterCreated', 'sheet.values', 5, 5],
      ['e3', 'SanityLost', 'sanity.horror', -3, 2],
      ['e4', 'SanityLost', 'magic.casting', -3, -1],
      ['e5', 'SanityRestored', 'clock.rest', 5, 4],
    ],
  ]);
  expect((await (await gm.join('PLAYER')).refused('GET', '/characters/ann/explain/temporarySanity')).status).toBe(403);
  expect((await gm.refused('GET', '/characters/ann/explain/luck')).status).toBe(400);
});

test('rebuildProjections reports a cache that has gone wrong, and mends it', async () => {
  const { gm } = await retconnedDuel();
  const rebuild = async () =>
    (await gm.query('mutation { rebuildProjections { differed differences } }')).rebuildProjections;
  expect(await rebuild()).toEqual({ differed: false, differences: [] });
  (await requestBy(service.campaigns, gm.token).access()).aggregate.history.timeline.state.characters.get(
    'bob',
  ).sanityLost = 9;
  expect(await rebuild()).toEqual({ differed: true, differences: ['STATE'] });
  expect((await gm.get('/characters/bob')).temporarySanity).toBe(10);
});
