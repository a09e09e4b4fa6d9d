import { driftedEntries } from '../../src/campaigns/history/verify.js';
import { builtInGames } from '../../src/games/index.js';
import { amend, Client, insert, sheet, strike } from '../support/client.js';
import { requestBy } from '../support/in-process.js';
import { startService, useService } from '../support/service.js';

const service = useService();
const horror = (points) => ({ characters: ['ann'], points });
const sanityOf = async (gm) => (await gm.get('/characters/ann')).temporarySanity;
const revert = (gm, { id }, more = {}) => gm.post(`/retcons/${id}/revert`, { reason: 'After all', ...more });

/** Ann loses 1 Sanity, and then 2. */
async function twoHorrors(on = service) {
  const gm = await on.newCampaign();
  const made = await gm.add('ann');
  return { gm, made, first: await gm.do('loseSanity', horror(1)), second: await gm.do('loseSanity', horror(2)) };
}

test("in a campaign of ten fights, the preview of the first one's last blow missing says at a glance what happens", async () => {
  const gm = await service.newCampaign();
  await gm.add('ann', { combatRating: 3, maxHp: 5 });
  const [lastBlows, rests] = [[], []];
  for (let number = 1; number <= 10; number++) {
    const goon = `goon-${number}`;
    await gm.add(goon, { kind: 'NPC', combatRating: 1, maxHp: 1, dex: 8 });
    await gm.fight('ann', goon, { id: `fight-${number}` });
    await gm.trade(goon, 'ann');
    lastBlows.push((await gm.trade(goon, 'ann'))[1]);
    rests.push(await gm.do('rest', { characters: ['ann'], hours: 1 }));
  }
  const miss = insert(lastBlows[0], 'adjudicate', { character: 'ann', voidAction: true, reason: 'It ducked' });
  const preview = await gm.retcon([miss], { dryRun: true });

  expect(preview.summary).toBe(
    'The fight of Ann and Goon-1 now ends with no winner (it was won by red). Goon-1: HP 0 → 1. ' +
      '1 entry applies only after a repair, such as a pass or a fight called off. 3 entries change.',
  );
  expect(preview.conflicts).toEqual([
    {
      entry: rests[0].id,
      kind: 'REPAIRED',
      text: 'Ann rests for 1 hour.',
      reason: 'It applies only if this happened first: The fight is called off.',
      rule: null,
      repairs: [{ command: 'endFight', input: { fight: 'fight-1' } }],
    },
  ]);
  expect(preview.changes.entries.map(({ change, before, after }) => [change, before?.text, after.text])).toEqual([
    ['INSERTED', undefined, "The GM rules on Ann: “It ducked”. Ann's action this turn comes to nothing."],
    [
      'RESOLVED_DIFFERENTLY',
      'Goon-1 and Ann trade blows: Ann loses 1 Guard, and Goon-1 loses 1 HP. Goon-1 falls. The fight is over, and the field is left to red.',
      'Ann goes for Goon-1. Goon-1 hits Ann for 1 Guard. Turn 3 begins.',
    ],
    ['RESOLVED_DIFFERENTLY', rests[0].text, 'The fight is called off. Ann rests for 1 hour.'],
  ]);
});

test('an inserted entry takes the time of its place in the story, so its preview equals its commit', async () => {
  const { gm, first, second } = await twoHorrors();
  const edits = [insert(first, 'loseSanity', horror(3)), insert(undefined, 'loseSanity', horror(1))];
  const [preview, commit] = [await gm.retcon(edits, { dryRun: true }), await gm.retcon(edits)];
  expect(commit.changes).toEqual(preview.changes);
  expect(commit.changes.entries.map(({ after }) => after.time)).toEqual([first.time, second.time]);
});

test('a summary says who is new or gone, and not each of their numbers', async () => {
  const gm = await service.newCampaign();
  const made = await gm.add('ann');
  const { summary } = await gm.retcon([strike(made), insert(made, 'createDicelessCharacter', sheet('bob'))]);
  expect(summary).toBe('Bob is new. Ann is gone. No conflicts. 2 entries change.');
});

test('several edits are one change, and an illegal one refuses them all', async () => {
  const { gm, first, second } = await twoHorrors();
  const edits = [amend(first, { points: 4 }), strike(second), insert(first, 'loseSanity', horror(3))];
  const illegal = insert(second, 'declare', { character: 'ann', action: 'PASS' });
  expect(
    await gm.refused('POST', '/retcons', { reason: 'All', edits: [...edits, illegal], onConflict: 'REPAIR' }),
  ).toMatchObject({
    status: 422,
    detail: 'Edit 4: Ann is not in a fight.',
  });
  const { id, revision } = await gm.retcon(edits);
  expect([revision, await sanityOf(gm)]).toEqual([5, 3]);
  expect((await gm.all('/timeline')).slice(1).map(({ input, retcon }) => [input.points, retcon])).toEqual([
    [3, id],
    [4, id],
  ]);
});

test.each([
  ['an entry that is edited twice', ({ first }) => [strike(first), amend(first, {})], 400],
  ['an entry that is not there', () => [strike({ id: 'e99' })], 404],
  ['an id that is no entry', () => [strike({ id: 'constructor' })], 404],
  ['an edit of two kinds', ({ first }) => [{ ...strike(first), ...amend(first, {}) }], 400],
  [
    'an edit with two commands',
    ({ first }) => [{ amend: { entry: first.id, command: { loseSanity: horror(1), advanceTime: {} } } }],
    400,
  ],
  ['a malformed command', ({ first }) => [amend(first, { points: 'two' })], 400],
  ['no edits', () => [], 400],
])('a retcon with %s is refused', async (_case, editsOf, status) => {
  const played = await twoHorrors();
  expect(await played.gm.refused('POST', '/retcons', { reason: 'Why', edits: editsOf(played) })).toMatchObject({
    status,
  });
});

test("an amended entry keeps its id, its author and its character's id and owner", async () => {
  const gm = await service.newCampaign();
  const player = await gm.join('PLAYER');
  const made = await player.add('ann');
  await gm.retcon([
    {
      amend: { entry: made.id, command: { createDicelessCharacter: { ...sheet('ann', { maxHp: 5 }), id: undefined } } },
    },
  ]);
  expect(await gm.get(`/entries/${made.id}`)).toMatchObject({
    time: made.time,
    author: made.author,
    input: { id: 'ann', owner: player.member, maxHp: 5 },
  });
});

test('a reference belongs to the entry that created the character, and not to a later bearer of the id', async () => {
  const { gm, made, first, second } = await twoHorrors();
  const swap = await gm.retcon([strike(made), insert(first, 'createDicelessCharacter', sheet('ann'))], {
    onConflict: 'REPAIR',
  });
  expect(swap.conflicts.map(({ entry, kind, rule }) => [entry, kind, rule])).toEqual(
    [first, second].map(({ id }) => [id, 'VOIDED', 'table.pins']),
  );
  expect([await sanityOf(gm), await gm.get(`/entries/${first.id}`)]).toMatchObject([
    10,
    { isVoid: true, events: [], input: first.input },
  ]);
});

test("whoever takes a struck character's id can't read the void entries of its earlier bearer", async () => {
  const gm = await service.newCampaign();
  const player = await gm.join('PLAYER');
  const made = await gm.add('ann', { kind: 'NPC', hidden: true });
  await gm.do('adjudicate', { character: 'ann', hp: -1, reason: 'Poisoned by the duke' });
  await gm.retcon([strike(made)], { onConflict: 'REPAIR' });
  const own = await player.add('ann');
  expect(await player.all('/timeline')).toEqual([own]);
});

test("a player reads their own character's void entries, and not a void sheet that has its id", async () => {
  const gm = await service.newCampaign();
  const player = await gm.join('PLAYER');
  const villain = await gm.add('cat', { kind: 'NPC', hidden: true, notes: 'The murderer' });
  const [ann] = await gm.duel({ owner: player.member, combatSkills: ['DIRTY_TRICK'] });
  const trick = await player.attack('ann', 'bob', 'DIRTY_TRICK');
  const namesake = insert(villain, 'createDicelessCharacter', sheet('cat', { owner: player.member }));
  await gm.retcon([namesake, amend(ann, { combatSkills: [] })], { onConflict: 'REPAIR' });
  expect((await player.all('/timeline')).filter(({ isVoid }) => isVoid).map(({ input }) => input)).toEqual([
    trick.input,
  ]);
});

test('a void entry applies again when a later retcon lets it, which is a conflict too', async () => {
  const gm = await service.newCampaign();
  const [ann] = await gm.duel({ combatSkills: ['DIRTY_TRICK'] });
  const trick = await gm.attack('ann', 'bob', 'DIRTY_TRICK');
  await gm.retcon([amend(ann, { combatSkills: [] })], { onConflict: 'REPAIR' });
  const again = await gm.retcon([amend(ann, { notes: 'She knew it' })], { dryRun: true });
  expect(again.conflicts).toMatchObject([{ entry: trick.id, kind: 'BROUGHT_BACK' }]);
});

test("a preview's lists are paged together, and so are those of the retcon once it is made", async () => {
  const { gm, made } = await twoHorrors();
  const pagesOf = async (ask) => {
    const first = await ask();
    return [first, await ask(first.pageInfo.endCursor)].map(({ changes, conflicts, pageInfo }) => [
      changes.entries.length,
      conflicts.length,
      pageInfo.hasNextPage,
    ]);
  };
  const expected = [
    [2, 2, true],
    [1, 0, false],
  ];
  expect(await pagesOf((after) => gm.retcon([strike(made)], { dryRun: true, first: 2, after }))).toEqual(expected);
  const { id, totals } = await gm.retcon([strike(made)], { onConflict: 'REPAIR' });
  expect(totals).toEqual({ conflicts: 2, characters: 1, fights: 0, entries: 3, differences: 1 });
  expect(await pagesOf((after) => gm.get(`/retcons/${id}?first=2${after ? `&after=${after}` : ''}`))).toEqual(expected);
});

test('a cursor carries its revision, so paging never straddles a retcon', async () => {
  const { gm, second } = await twoHorrors();
  const { pageInfo } = await gm.get('/timeline?first=2');
  await gm.retcon([strike(second)]);
  expect((await gm.get(`/timeline?after=${pageInfo.endCursor}`)).nodes).toEqual([second]);
  expect(await gm.refused('GET', `/timeline?after=${pageInfo.endCursor}&revision=5`)).toMatchObject({ status: 400 });
});

describe('a revert', () => {
  test('takes back an earlier retcon, and keeps the later ones and the play since', async () => {
    const { gm, first, second } = await twoHorrors();
    const struck = await gm.retcon([strike(first)]);
    await gm.retcon([amend(second, { points: 4 })]);
    await gm.do('loseSanity', horror(3));
    await revert(gm, struck);
    expect((await gm.all('/timeline')).slice(1).map(({ input }) => input.points)).toEqual([1, 4, 3]);
  });

  test('is refused, naming the other, while a later retcon of the same entry stands', async () => {
    const { gm, first } = await twoHorrors();
    const [earlier, later] = [
      await gm.retcon([amend(first, { points: 3 })]),
      await gm.retcon([amend(first, { points: 5 })]),
    ];
    expect(await gm.refused('POST', `/retcons/${earlier.id}/revert`, { reason: 'No' })).toMatchObject({
      status: 409,
      detail: `Retcon ${later.id} has since edited entry ${first.id} too. Revert ${later.id} first.`,
    });
    await revert(gm, later);
    await revert(gm, earlier);
    expect(await gm.get(`/entries/${first.id}`)).toEqual(first);
  });

  test("is in conflict with an entry that it brings back from another retcon's void", async () => {
    const gm = await service.newCampaign();
    const made = await gm.add('ann');
    const fall = await gm.do('adjudicate', { character: 'ann', hp: -1, reason: 'A fall' });
    await gm.add('bob');
    const fight = await gm.fight('ann', 'bob');
    const worse = await gm.retcon([amend(fall, { hp: -2 })]);
    await gm.retcon([amend(made, { maxHp: 2 })], { onConflict: 'REPAIR' });
    expect((await revert(gm, worse, { dryRun: true })).conflicts).toMatchObject([
      { entry: fight.id, kind: 'BROUGHT_BACK' },
    ]);
  });

  test('puts a struck entry back after all that was inserted before it', async () => {
    const { gm, second } = await twoHorrors();
    await gm.retcon([insert(second, 'loseSanity', horror(3))]);
    const struck = await gm.retcon([strike(second)]);
    const inserted = (await gm.all('/timeline')).at(-1);
    await gm.retcon([insert(inserted, 'loseSanity', horror(4)), strike(inserted)]);
    await revert(gm, struck);
    expect((await gm.all('/timeline')).slice(1).map(({ input }) => input.points)).toEqual([1, 4, 2]);
  });

  test('is a retcon itself: it is made once, and can be reverted', async () => {
    const { gm, first } = await twoHorrors();
    const retcon = await gm.retcon([strike(first)]);
    const undone = await revert(gm, retcon);
    expect(await gm.refused('POST', `/retcons/${retcon.id}/revert`, { reason: 'Again' })).toMatchObject({
      detail: `Retcon ${retcon.id} was already reverted, by ${undone.id}.`,
    });
    await revert(gm, undone);
    expect(await sanityOf(gm)).toBe(8);
  });

  test("takes back the retcon's own voids with no conflict, but not what was played on top of it", async () => {
    const { gm, made, first } = await twoHorrors();
    const retcon = await gm.retcon([strike(made), insert(first, 'createDicelessCharacter', sheet('bob'))], {
      onConflict: 'REPAIR',
    });
    const onTop = await gm.do('rest', { characters: ['bob'], hours: 1 });
    expect((await revert(gm, retcon, { dryRun: true })).conflicts).toMatchObject([{ entry: onTop.id, kind: 'VOIDED' }]);
  });
});

describe('after a release changes a rule', () => {
  const [diceless] = builtInGames;
  const harsher = {
    ...diceless.commands.loseSanity,
    decide: (draft, input) => diceless.commands.loseSanity.decide(draft, { ...input, points: 2 * input.points }),
  };
  const nextRelease = [
    { ...diceless, version: diceless.version + 1, commands: { ...diceless.commands, loseSanity: harsher } },
  ];

  test('history loads as it was, a retcon over it is in conflict, and a revert or a redo restores what was recorded', async () => {
    const { gm: earlier, made, first, second } = await twoHorrors();
    const upgraded = await startService({ log: service.campaigns.host.log, games: nextRelease });
    const gm = new Client(upgraded.url, earlier);
    expect(await sanityOf(gm)).toBe(7);
    expect(await driftedEntries((await requestBy(upgraded.campaigns, gm.token).access()).campaign)).toEqual([
      first.id,
      second.id,
    ]);

    const retcon = await gm.retcon([amend(made, { notes: 'Nothing that matters' })], { onConflict: 'REPAIR' });
    expect([retcon.conflicts.map(({ kind }) => kind), await sanityOf(gm)]).toEqual([
      ['RULES_CHANGED', 'RULES_CHANGED'],
      4,
    ]);
    await revert(gm, retcon);
    await gm.post('/undo');
    await gm.post('/redo');
    expect(await sanityOf(gm)).toBe(7);
    await upgraded.stop();
  });
});
