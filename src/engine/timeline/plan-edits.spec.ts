import {
  amend,
  attack,
  exposed,
  insert,
  move,
  openDuel,
  Story,
  strike,
  threeHorrors,
  wonDuel,
} from '../../../test/timeline/story.js';

const pointsIn = async (story) => (await story.entries()).slice(1).map(({ command }) => command.input.points);
const horror = (points) => ['loseSanity', { characters: ['a'], points }];

describe('An amended entry', () => {
  it('keeps its id, author and time, and names its retcon', async () => {
    const { story, second } = await threeHorrors();
    const { id, edits, splices } = await story.retcon(amend(second, { points: 4 }));
    expect(await story.now(second)).toMatchObject({ id: second.id, author: 'gm', time: second.time, retcon: id });
    expect([edits, splices, await pointsIn(story)]).toEqual([
      [{ action: 'AMEND', entry: 'e3' }],
      [[2, 1, 1]],
      [1, 4, 3],
    ]);
  });

  it('keeps the id and the owner of the character that it made', async () => {
    const story = new Story();
    const made = await story.add('a', {}, 'pat');
    await story.retcon(amend(made, { id: undefined, owner: undefined, name: 'Renamed' }));
    expect(story.game.identify(story.timeline.state, 'a')).toMatchObject({ name: 'Renamed', owner: 'pat' });
  });
});

it('A PC that is amended into an NPC goes to the GM who amends it', async () => {
  const story = new Story();
  const made = await story.add('a', {}, 'pat');
  await story.retcon(amend(made, { kind: 'NPC', owner: undefined }));
  expect(story.game.identify(story.timeline.state, 'a').owner).toBe('gm2');
});

describe('An inserted entry', () => {
  it('is the GM’s, and takes the time of the entry after it, or of the last write', async () => {
    const { story, second } = await threeHorrors();
    const { edits, entries } = await story.retcon([
      insert(second, ...horror(1)),
      insert(undefined, 'advanceTime', { days: 1 }),
    ]);
    expect(edits).toEqual(['e3-5-0', 'e5-5-1'].map((entry) => ({ action: 'INSERT', entry })));
    expect(entries.map(({ author, time }) => [author, time])).toEqual([
      ['gm2', second.time],
      ['gm2', 'at last'],
    ]);
  });

  it('comes after those that were inserted at its place before it', async () => {
    const { story, first } = await threeHorrors();
    await story.retcon([insert(first, ...horror(4)), insert(first, ...horror(5))]);
    expect(await pointsIn(story)).toEqual([4, 5, 1, 2, 3]);
  });
});

it('A stretch is struck up to and including its last entry', async () => {
  const { story, first, second } = await threeHorrors();
  const { edits, splices } = await story.retcon(strike(first, second));
  expect(edits).toEqual(['e2', 'e3'].map((entry) => ({ action: 'STRIKE', entry })));
  expect([splices, await pointsIn(story)]).toEqual([[[1, 2, 0]], [3]]);
});

describe('A moved entry', () => {
  it('keeps its author and its first id, and takes the time of its new place', async () => {
    const { story, first, third } = await threeHorrors();
    const { edits, entries } = await story.retcon(move(third, first));
    expect(edits).toEqual([
      { action: 'STRIKE', entry: 'e4' },
      { action: 'INSERT', entry: 'e2-5-0' },
    ]);
    expect(entries).toMatchObject([{ id: 'e2-5-0', firstId: 'e4', author: 'gm', time: first.time, retcon: 'r5' }]);
    await story.retcon(move(entries[0], undefined));
    expect([(await story.entries()).at(-1).firstId, await pointsIn(story)]).toEqual(['e4', [1, 2, 3]]);
  });

  it('goes with the rest of its stretch, in order, even to just after itself', async () => {
    const { story, first, second, third } = await threeHorrors();
    const { entries } = await story.retcon(move(first, third, second));
    await story.retcon(move(entries[0], undefined, entries[1]));
    expect(await pointsIn(story)).toEqual([3, 1, 2]);
  });

  it('still makes the character that later entries name', async () => {
    const { story, a, b } = await wonDuel();
    const { kinds, entries } = await story.retcon(move(b, a));
    expect([kinds, story.outcome()]).toEqual([[], 'red on turn 2']);
    expect([story.timeline.locate(b.id), entries.length]).toEqual([0, 1]);
  });

  it('keeps a turn that only repairs had reached, if its whole fight is moved', async () => {
    const { story, start } = await openDuel();
    const [, struck] = await story.trade();
    const last = await story.attack('a', 'b');
    const later = await story.wait();
    await story.retcon(strike(struck));
    await story.retcon(move(start, undefined, last));
    expect(await story.after(later)).toEqual(['startFight f', 'a ATTACK b', 'a ATTACK b (repaired)']);
  });

  it('must be legal in its new place, even in a stretch, or void and on its own', async () => {
    const { story, a, first, second, third } = await threeHorrors();
    await expect(story.preview(move(first, a, second))).rejects.toThrow('Edit 1 (entry e2): ');
    await story.retcon(strike(a));
    await expect(story.preview(move(third, first))).rejects.toThrow('Edit 1 (entry e4): ');
  });

  it('takes the turn of its new place, whichever it named', async () => {
    const { story } = await openDuel();
    const [opening] = await story.trade();
    const ruling = await story.do('adjudicate', { character: 'a', hp: -1, reason: 'A fall', turn: 2 });
    const { entries } = await story.retcon(move(ruling, opening));
    expect([entries[0].pins.turn, entries[0].command.input.turn]).toEqual([1, undefined]);
  });

  it('keeps its turn if its whole fight is moved, and is carried along if it is void', async () => {
    const { story, start, opening, answer: last } = await wonDuel();
    const later = await story.wait();
    await story.retcon(insert(opening, 'adjudicate', exposed('b')));
    const { kinds } = await story.retcon(move(start, undefined, last));
    expect([kinds, story.outcome()]).toEqual([[], 'red on turn 1']);
    expect(await story.after(later)).toEqual([
      'startFight f',
      'adjudicate b',
      'a ATTACK b',
      'b ATTACK a',
      'a ATTACK b (void)',
      'b ATTACK a (void)',
    ]);
  });
});

describe('Edits are refused, by their number and the cause,', () => {
  const unknown = { id: 'e99', command: { name: 'advanceTime', input: { days: 1 } } };

  it.each([
    [
      ({ first, third }) => strike(third, first),
      'CONTRADICTORY_EDITS',
      'Edit 1: the stretch runs backwards, since e2 comes before e4.',
    ],
    [
      ({ first }) => move(first, first),
      'CONTRADICTORY_EDITS',
      'Edit 1: it would go into itself, since e2 is among what is moved.',
    ],
    [
      ({ first, third }) => move(first, third, third),
      'CONTRADICTORY_EDITS',
      'Edit 1: it would go into itself, since e4 is among what is moved.',
    ],
    [
      ({ first, second }) => [amend(second, {}), strike(first, second)],
      'CONTRADICTORY_EDITS',
      'Edit 2: entry e3 is edited twice.',
    ],
    [() => strike(unknown), 'NOT_FOUND', 'Edit 1: There is no entry "e99".'],
    [() => amend(unknown, {}), 'NOT_FOUND', 'Edit 1: There is no entry "e99".'],
    [({ a }) => insert(a, ...horror(1)), 'NOT_FOUND', 'Edit 1: There is no character "a".'],
    [
      ({ a, first }) => move(first, a),
      'AGAINST_THE_RULES',
      'Edit 1 (entry e2): The character "a" that this named was not there.',
    ],
  ])('case %#', async (editsOf, code, message) => {
    const horrors = await threeHorrors();
    const refusal = await horrors.story.preview(editsOf(horrors)).catch((error) => error);
    expect([refusal.code, refusal.message]).toEqual([code, message]);
  });

  it('if one is only legal in part, even where other entries are trimmed', async () => {
    const { story } = await openDuel({ combatSkills: ['DIRTY_TRICK'] }, { heavyArmor: true });
    const edit = insert(undefined, 'declare', attack('a', 'b', 'DIRTY_TRICK'));
    await expect(story.preview(edit, 'KEEP_ENDINGS')).rejects.toThrow(/^Edit 1: .*armor/);
  });
});
