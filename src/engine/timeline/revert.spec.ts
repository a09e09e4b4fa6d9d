import {
  amend,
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
const superseded = (message) => ({ code: 'RETCON_SUPERSEDED', message });

describe('A revert', () => {
  const everyEdit = ({ first, second, third }) => [
    strike(third),
    amend(second, { points: 4 }),
    insert(first, ...horror(1)),
  ];
  const opposites = [
    { action: 'STRIKE', entry: 'e2-5-0' },
    { action: 'AMEND', entry: 'e3' },
    { action: 'INSERT', entry: 'e4' },
  ];

  it('straight after its retcon brings back the timeline as it was recorded', async () => {
    const horrors = await threeHorrors();
    const { story } = horrors;
    const before = await story.entries();
    const revert = await story.revert(await story.retcon(everyEdit(horrors)));
    expect(revert).toMatchObject({ kind: 'REVERT', reverts: 'r5', restores: 4, edits: opposites, entries: [] });
    expect(await story.entries()).toEqual(before);
  });

  it('later on makes the opposite edits, and keeps the play since', async () => {
    const horrors = await threeHorrors();
    const { story } = horrors;
    const before = await story.entries();
    const retcon = await story.retcon(everyEdit(horrors));
    const since = await story.horror('a', 1);
    expect(await story.revert(retcon)).toMatchObject({ kind: 'REVERT', reverts: 'r5', edits: opposites });
    expect(await story.entries()).toEqual([...before, since]);
  });

  it('moves an entry back, under its old id', async () => {
    const { story, first, third } = await threeHorrors();
    const retcon = await story.retcon(move(third, first));
    await story.wait();
    await story.revert(retcon);
    expect((await story.entries()).slice(1, 4).map(({ id }) => id)).toEqual(['e2', 'e3', 'e4']);
  });

  it('puts an entry that was played back after all that was inserted before it', async () => {
    const { story, second, third } = await threeHorrors();
    await story.retcon(insert(second, ...horror(4)));
    const retcon = await story.retcon(strike(second));
    await story.retcon(insert(third, ...horror(5)));
    await story.revert(retcon);
    expect(await pointsIn(story)).toEqual([1, 4, 2, 5, 3]);
  });

  it.each([0, 1, 2])('puts the inserted entry %i back among its neighbours', async (index) => {
    const { story, first } = await threeHorrors();
    const { entries } = await story.retcon([4, 5, 6].map((points) => insert(first, ...horror(points))));
    const retcon = await story.retcon(strike(entries[index]));
    await story.horror('a', 7);
    await story.revert(retcon);
    expect(await pointsIn(story)).toEqual([4, 5, 6, 1, 2, 3, 7]);
  });

  it('does not bring back what has been undone since', async () => {
    const { story, first, third } = await threeHorrors();
    const retcon = await story.retcon([amend(first, { points: 4 }), amend(third, { points: 5 })]);
    await story.undo('ENTRY');
    expect((await story.revert(retcon)).edits).toEqual([{ action: 'AMEND', entry: first.id }]);
    expect(await pointsIn(story)).toEqual([1, 2]);
  });

  it('has no conflict in what its retcon had made void, but has in what was played on top of it', async () => {
    const { story, a, first } = await threeHorrors();
    const retcon = await story.retcon([strike(a), insert(first, a.command.name, a.command.input)]);
    const since = await story.horror('a', 1);
    expect((await story.revert(retcon)).conflicts).toEqual([{ kind: 'VOIDED', entry: since.id }]);
  });

  it('is in conflict with what it brings back from the void of another retcon', async () => {
    const { story, b, opening, blow, answer } = await wonDuel();
    await story.retcon(amend(b, { maxHp: 2 }));
    const retcon = await story.retcon(insert(opening, 'adjudicate', exposed('b')));
    await story.retcon(amend(b, { maxHp: 1 }));
    expect((await story.revert(retcon)).conflicts).toEqual(
      [blow, answer].map(({ id }) => ({ kind: 'BROUGHT_BACK', entry: id })),
    );
  });

  it('keeps an ending that its retcon had brought about, if it is asked to', async () => {
    const story = new Story();
    await story.add('a');
    const b = await story.add('b');
    const retcon = await story.retcon(amend(b, { combatRating: 1, maxHp: 1 }));
    await story.fight('a', 'b');
    await story.trade();
    const [, last] = await story.trade();
    await story.revert(retcon, 'KEEP_ENDINGS');
    expect(await story.after(last)).toEqual(['+ endFight LAST_STANDING red']);
  });
});

describe('A revert is refused', () => {
  it('for a retcon that there is not', async () => {
    const { story, first } = await threeHorrors();
    await story.retcon(strike(first));
    await expect(story.revert({ id: 'r2' })).rejects.toThrow('There is no retcon "r2".');
  });

  it('a second time, unless the first was reverted itself', async () => {
    const { story, first } = await threeHorrors();
    const retcon = await story.retcon(strike(first));
    const revert = await story.revert(retcon);
    await expect(story.revert(retcon)).rejects.toMatchObject(superseded('Retcon r5 was already reverted, by r6.'));
    await story.revert(revert);
    await story.revert(retcon);
    expect(await pointsIn(story)).toEqual([1, 2, 3]);
  });

  it('while a later retcon of the same entry stands', async () => {
    const { story, first, second } = await threeHorrors();
    const retcon = await story.retcon(amend(first, { points: 4 }));
    await story.retcon(strike(second));
    const later = await story.retcon(amend(first, { points: 5 }));
    await expect(story.revert(retcon)).rejects.toMatchObject(
      superseded('Retcon r7 has since edited entry e2 too. Revert r7 first.'),
    );
    await story.revert(later);
    await story.revert(retcon);
    expect(await pointsIn(story)).toEqual([1, 3]);
  });

  it('if all that it edited has been undone', async () => {
    const { story, third } = await threeHorrors();
    const retcon = await story.retcon(amend(third, { points: 4 }));
    await story.undo('ENTRY');
    await expect(story.revert(retcon)).rejects.toMatchObject(
      superseded('Everything that retcon r5 edited has since been undone.'),
    );
  });
});

describe('A restore', () => {
  it('brings back what was undone, after new play has cleared redo', async () => {
    const { story } = await threeHorrors();
    const before = await story.entries();
    await story.undo('ENTRY');
    await story.wait();
    await story.restore(4);
    expect([await story.entries(), story.gauge('temporarySanity', 'a')]).toEqual([before, 4]);
  });

  it('takes back the retcons made after its revision, and no earlier one', async () => {
    const { story, first, second } = await threeHorrors();
    const [earlier, later] = [await story.retcon(strike(first)), await story.retcon(strike(second))];
    await story.restore(5);
    await expect(story.revert(later)).rejects.toMatchObject(superseded('Retcon r6 was already reverted, by r7.'));
    await story.revert(earlier);
    expect(await pointsIn(story)).toEqual([1, 2, 3]);
  });

  it('can be reverted after more play, and then those retcons stand again', async () => {
    const { story, first, second } = await threeHorrors();
    const retcon = await story.retcon([strike(first), amend(second, { points: 4 })]);
    const restore = await story.restore(4);
    await story.horror('a', 5);
    await story.revert(restore);
    expect(await pointsIn(story)).toEqual([4, 3, 5]);
    await story.revert(retcon);
    expect(await pointsIn(story)).toEqual([1, 2, 3, 5]);
  });

  it('cannot be reverted while a later retcon of what it brought back stands', async () => {
    const { story, first } = await threeHorrors();
    await story.retcon(strike(first));
    const restore = await story.restore(4);
    await story.retcon(amend(first, { points: 4 }));
    await expect(story.revert(restore)).rejects.toThrow('Retcon r7 has since edited entry e2 too.');
  });
});

describe('A revert of a retcon that trimmed an entry', () => {
  async function trimmed() {
    const { story, b } = await openDuel({ combatSkills: ['DIRTY_TRICK'] });
    const trick = await story.attack('a', 'b', 'DIRTY_TRICK');
    return { story, trick, retcon: await story.retcon(amend(b, { heavyArmor: true }), 'KEEP_ENDINGS') };
  }

  it('leaves that entry as a later retcon has amended it', async () => {
    const { story, trick, retcon } = await trimmed();
    await story.retcon(amend(trick, { action: 'PASS', target: undefined, skill: undefined }));
    await story.revert(retcon);
    expect((await story.after()).at(-1)).toBe('a PASS');
  });

  it('does not bring it back if a later retcon has struck it', async () => {
    const { story, trick, retcon } = await trimmed();
    await story.retcon(strike(trick));
    await story.revert(retcon);
    expect(await story.now(trick)).toBeUndefined();
  });
});

it('A revert takes the mark of its retcon off an entry that was amended to the very same', async () => {
  const { story, first } = await threeHorrors();
  const retcon = await story.retcon(amend(first, {}));
  await story.wait();
  await story.revert(retcon);
  expect(await story.now(first)).toEqual(first);
});

it('A revert puts an inserted entry after the nearest of its old neighbours that is left', async () => {
  const { story, first } = await threeHorrors();
  const { entries } = await story.retcon([4, 5, 6].map((points) => insert(first, ...horror(points))));
  const retcon = await story.retcon(strike(entries[2]));
  await story.retcon(strike(entries[1]));
  await story.revert(retcon);
  expect(await pointsIn(story)).toEqual([4, 6, 1, 2, 3]);
});
