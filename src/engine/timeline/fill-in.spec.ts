import {
  amend,
  attack,
  exposed,
  insert,
  miss,
  openDuel,
  Story,
  strike,
  wonDuel,
} from '../../../test/timeline/story.js';

const MODES = ['KEEP_ENDINGS', 'PLAY_ON'];
const blows = (turns) => Array.from({ length: turns }, () => ['+ a ATTACK b', '+ b ATTACK a']).flat();

describe('A fight that had ended, and now would go on,', () => {
  it('is only called off by the next entry that needs it, if conflicts are merely repaired', async () => {
    const { story, b, answer } = await wonDuel();
    await story.wait();
    expect((await story.retcon(amend(b, { maxHp: 3 }))).kinds).toEqual(['REPAIRED']);
    expect([await story.after(answer), story.outcome()]).toEqual([['advanceTime (repaired)'], 'nobody on turn 3']);
  });

  it('keeps its winner and its wounds under KEEP_ENDINGS, with no conflict', async () => {
    const { story, b, answer } = await wonDuel();
    await story.wait();
    expect((await story.retcon(amend(b, { maxHp: 3 }), 'KEEP_ENDINGS')).kinds).toEqual([]);
    expect(await story.after(answer)).toEqual(['+ endFight LAST_STANDING red', 'advanceTime']);
    expect([story.gauge('hp', 'a'), story.gauge('hp', 'b')]).toEqual([3, 2]);
  });

  it('keeps the win of a side that the retcon renames', async () => {
    const { story, b, start, answer } = await wonDuel();
    const sides = start.command.input.sides.map((side) => ({ ...side, name: `${side.name}s` }));
    await story.retcon([amend(b, { maxHp: 3 }), amend(start, { sides })], 'KEEP_ENDINGS');
    expect(await story.after(answer)).toEqual(['+ endFight LAST_STANDING reds']);
  });

  it('is fought to its end under PLAY_ON, though no entry follows it', async () => {
    const { story, b, answer } = await wonDuel();
    await story.retcon(amend(b, { maxHp: 3 }), 'PLAY_ON');
    expect([await story.after(answer), story.outcome()]).toEqual([blows(2), 'red on turn 4']);
  });

  it('can then be won by the other side', async () => {
    const { story, b } = await wonDuel();
    await story.retcon(amend(b, { maxHp: 6 }), 'PLAY_ON');
    expect(story.outcome()).toBe('blue on turn 5');
  });

  it('keeps its ending after all, if 100 more turns do not end it', async () => {
    const { story, a, b, answer } = await wonDuel();
    await story.retcon([amend(a, { maxHp: 200 }), amend(b, { maxHp: 200 })], 'PLAY_ON');
    expect(await story.after(answer)).toEqual([...blows(100), '+ endFight LAST_STANDING red']);
  });

  it.each(MODES)('still ends where the GM ended it, under %s', async (mode) => {
    const { story, b } = await openDuel();
    const [, last] = await story.trade();
    await story.do('endFight', { fight: 'f' });
    await story.retcon(amend(b, { maxHp: 9 }), mode);
    expect([await story.after(last), story.outcome()]).toEqual([['endFight'], 'nobody on turn 2']);
  });

  it('keeps its ending if its last move is amended, and not if that is made another command', async () => {
    const { story, blow, answer } = await wonDuel();
    const entriesIn = async (...edits) =>
      (await story.preview(edits, 'KEEP_ENDINGS')).entries.map(({ command }) => command.name);
    const pass = { action: 'PASS', target: undefined };
    expect(await entriesIn(amend(blow, pass), amend(answer, pass))).toContain('endFight');
    expect(
      await entriesIn({ ...amend(answer, {}), step: ['editSheet', { character: 'b', notes: 'Flinches' }] }),
    ).not.toContain('endFight');
  });

  it('keeps an ending that only happened to come with the move of a fighter who is left out', async () => {
    const story = new Story();
    for (const id of ['a', 'b', 'c']) await story.add(id, { combatRating: 1, maxHp: 1 });
    const start = await story.fight('a', ['b', 'c']);
    const [, parry] = await story.trade();
    const last = await story.attack('c', 'a');
    const sides = [
      { name: 'red', fighters: ['a'] },
      { name: 'blue', fighters: ['b'] },
    ];
    await story.retcon([amend(start, { sides }), strike(last)], 'KEEP_ENDINGS');
    expect(await story.after(parry)).toEqual(['+ endFight LAST_STANDING blue']);
  });

  it('is ended before a ruling that followed it, whatever else is void later on', async () => {
    const { story, b, answer } = await wonDuel();
    const c = await story.add('c');
    await story.horror('c', 1);
    await story.retcon(strike(c));
    await story.retcon(amend(b, { maxHp: 3 }), 'KEEP_ENDINGS');
    expect(await story.after(answer)).toEqual(['+ endFight LAST_STANDING red', 'loseSanity c (void)']);
  });

  it('takes up the moves that were cut short, past whatever else happened between them', async () => {
    const { story, b, start } = await openDuel({ combatRating: 1, maxHp: 9 }, { combatRating: 1, maxHp: 2 });
    for (const id of ['c', 'd']) await story.add(id);
    await story.fight('c', 'd', { id: 'g' });
    await story.trade();
    const [, cut] = await story.trade();
    await story.attack('c', 'd');
    await story.do('editSheet', { character: 'a', notes: 'Tired' });
    await story.do('setDeadline', { fight: 'g', seconds: 60 });
    await story.trade();
    await story.retcon(amend(b, { maxHp: 1 }));
    await story.retcon(amend(b, { maxHp: 2 }), 'KEEP_ENDINGS');
    expect([(await story.after(start)).filter((line) => /\+|void/.test(line)), story.outcome()]).toEqual([
      [],
      'red on turn 3',
    ]);
    await story.retcon(amend(b, { maxHp: 1 }));
    const [blow, answer] = (await story.entries()).slice(-2);
    await story.retcon([amend(b, { maxHp: 2 }), strike(blow, answer)], 'KEEP_ENDINGS');
    expect((await story.after(cut))[0]).toBe('+ endFight LAST_STANDING red');
  });

  it('keeps a draw as a draw', async () => {
    const frail = { combatRating: 1, maxHp: 1 };
    const { story, b } = await openDuel(frail, frail);
    await story.trade();
    const [, last] = await story.trade();
    await story.retcon([amend(story.log[0].entry, { maxHp: 2 }), amend(b, { maxHp: 2 })], 'KEEP_ENDINGS');
    expect(await story.after(last)).toEqual(['+ endFight NOBODY_STANDING']);
  });

  it.each(MODES)(
    'still ends in its truce under %s, though a fighter who never agreed is now standing',
    async (mode) => {
      const story = new Story();
      for (const id of ['a', 'b']) await story.add(id, { maxHp: 9, combatSkills: ['DIRTY_TRICK'] });
      const c = await story.add('c', { maxHp: 1 });
      await story.fight('a', ['b', 'c']);
      await story.attack('a', 'c', 'DIRTY_TRICK');
      for (const id of ['b', 'c']) await story.attack(id, 'a');
      await story.do('offerTruce', { character: 'a' });
      const agreed = await story.do('offerTruce', { character: 'b' });
      await story.retcon(amend(c, { maxHp: 5 }), mode);
      expect([await story.after(agreed), story.outcome()]).toEqual([['+ endFight TRUCE'], 'nobody on turn 2']);
    },
  );

  it('does not keep an ending that the retcon strikes', async () => {
    const { story, blow, answer } = await wonDuel();
    await story.retcon(strike(answer), 'KEEP_ENDINGS');
    expect([await story.after(blow), story.outcome()]).toEqual([[], 'open on turn 2']);
  });

  it('is played on past an ending that the retcon strikes', async () => {
    const { story, blow, answer } = await wonDuel();
    await story.retcon(strike(answer), 'PLAY_ON');
    expect([await story.after(blow), story.outcome()]).toEqual([['+ b ATTACK a'], 'red on turn 2']);
  });

  it('takes the moves that the GM inserts first, and is played on from there', async () => {
    const { story, b, answer } = await wonDuel();
    const later = await story.wait();
    const passes = insert(later, 'declare', { character: 'b', action: 'PASS' });
    await story.retcon([amend(b, { maxHp: 2 }), passes], 'PLAY_ON');
    expect(await story.after(answer)).toEqual(['b PASS', '+ a ATTACK b', 'advanceTime']);
  });

  it('is ended before an insert that has no part in it', async () => {
    const { story, b, answer } = await wonDuel();
    await story.retcon([amend(b, { maxHp: 2 }), insert(undefined, 'advanceTime', { days: 1 })], 'KEEP_ENDINGS');
    expect(await story.after(answer)).toEqual(['+ endFight LAST_STANDING red', 'advanceTime']);
  });

  it('goes on with what was really played, if an earlier retcon had cut that short', async () => {
    const { story, b } = await openDuel({ combatRating: 1, maxHp: 9 }, { combatRating: 1, maxHp: 2 });
    await story.trade();
    const [, cut] = await story.trade();
    await story.trade();
    await story.retcon(amend(b, { maxHp: 1 }), 'KEEP_ENDINGS');
    expect(await story.after(cut)).toEqual(['a ATTACK b (void)', 'b ATTACK a (void)']);
    const { kinds } = await story.retcon(amend(b, { maxHp: 2 }), 'KEEP_ENDINGS');
    expect([kinds, await story.after(cut)]).toEqual([
      ['BROUGHT_BACK', 'BROUGHT_BACK'],
      ['a ATTACK b', 'b ATTACK a'],
    ]);
  });
});

describe('A fighter who is now standing, and never declared,', () => {
  /** C falls on turn 1, and the others trade blows on turn 2. */
  async function melee() {
    const story = new Story();
    for (const id of ['a', 'b']) await story.add(id, { maxHp: 9, combatSkills: ['DIRTY_TRICK'] });
    const c = await story.add('c', { maxHp: 1 });
    await story.fight('a', ['b', 'c']);
    await story.attack('a', 'c', 'DIRTY_TRICK');
    await story.attack('b', 'a');
    const fall = await story.attack('c', 'a');
    await story.trade();
    return { story, c, fall };
  }

  it.each([
    ['KEEP_ENDINGS', '+ c PASS'],
    ['PLAY_ON', '+ c ATTACK a'],
  ])('under %s is given %s for a turn that the table saw out, and nothing for the open one', async (mode, move) => {
    const { story, c, fall } = await melee();
    await story.attack('a', 'b');
    expect((await story.retcon(amend(c, { maxHp: 5 }), mode)).kinds).toEqual([]);
    expect(await story.after(fall)).toEqual(['a ATTACK b', 'b ATTACK a', move, 'a ATTACK b']);
    expect(story.outcome()).toBe('open on turn 3');
  });

  it('passes on a turn 0 that there now is, even under PLAY_ON', async () => {
    const { story, a, start } = await openDuel();
    await story.trade();
    await story.retcon(amend(a, { combatSkills: ['INITIATIVE'] }), 'PLAY_ON');
    expect(await story.after(start)).toEqual(['+ a PASS', 'a ATTACK b', 'b ATTACK a']);
  });

  it('is given a move for a declaration that was struck, before the next turn needs it', async () => {
    const { story } = await openDuel();
    const [first, second] = await story.trade();
    await story.attack('a', 'b');
    await story.retcon(strike(second), 'KEEP_ENDINGS');
    expect(await story.after(first)).toEqual(['+ b PASS', 'a ATTACK b']);
  });
});

describe('A reaction that now comes before everyone has declared', () => {
  /** A and B each try to disarm the other, and A has answered. Then C turns out to have been there too. */
  async function crossed(moreOf) {
    const skills = { combatSkills: ['DISARMING', 'DISENGAGE'] };
    const story = new Story();
    for (const id of ['a', 'b', 'c']) await story.add(id, skills);
    const start = await story.fight('a', 'b');
    await story.attack('a', 'b', 'DISARMING');
    const last = await story.attack('b', 'a', 'DISARMING');
    await story.do('react', { character: 'a', reaction: 'PASS' });
    await moreOf(story);
    const sides = [
      { name: 'red', fighters: ['a'] },
      { name: 'blue', fighters: ['b', 'c'] },
    ];
    await story.retcon(amend(start, { sides }), 'KEEP_ENDINGS');
    return (await story.after(last)).slice(0, 2);
  }

  it('has nothing filled in for it, in the turn that the fight is still on', async () => {
    expect(await crossed(() => {})).toEqual(['react a PASS (repaired)']);
  });

  it.each([
    ['that turn was seen out', (story) => story.do('react', { character: 'b', reaction: 'PASS' })],
    ['the fight was ended in it', (story) => story.do('endFight', { fight: 'f' })],
  ])('has the missing move filled in if %s', async (_, moreOf) => {
    expect(await crossed(moreOf)).toEqual(['+ c PASS', 'react a PASS']);
  });
});

describe('What is filled in', () => {
  it('follows the entry before a struck one, or one that was inserted', async () => {
    const { story, a, blow, answer } = await wonDuel();
    const stampsIn = async (...edits) =>
      (await story.preview(edits, 'PLAY_ON')).entries
        .filter(({ isFilledIn }) => isFilledIn)
        .map(({ id, time }) => [id, time]);
    expect(await stampsIn(strike(answer))).toEqual([['e7-8-0', blow.time]]);
    expect(await stampsIn(amend(a, {}), insert(answer, 'adjudicate', exposed('a')), strike(answer))).toEqual([
      ['e7-8-1', answer.time],
    ]);
  });

  it('is not put back by a revert where it no longer applies', async () => {
    const { story, b, answer } = await wonDuel();
    await story.retcon(amend(b, { maxHp: 2 }), 'KEEP_ENDINGS');
    const struck = await story.retcon(strike((await story.entries()).at(-1)));
    await story.retcon(amend(b, { maxHp: 1 }));
    expect([(await story.revert(struck)).kinds, await story.after(answer)]).toEqual([[], []]);
  });

  it('is an entry of the retcon, by its GM, at the time of the entry before it', async () => {
    const { story, b, answer } = await wonDuel();
    await story.wait();
    await story.retcon(amend(b, { maxHp: 2 }), 'PLAY_ON');
    expect((await story.entries()).at(-3)).toMatchObject({
      id: 'e8-9-0',
      author: 'gm2',
      time: answer.time,
      retcon: 'r9',
      isFilledIn: true,
      pins: { fight: ['f', 'e3'], turn: 3 },
    });
  });

  it('is the GM’s own once it is amended', async () => {
    const { story, b, answer } = await wonDuel();
    await story.retcon(amend(b, { maxHp: 2 }), 'PLAY_ON');
    await story.retcon(amend((await story.entries()).at(-1), { action: 'PASS', target: undefined }), 'PLAY_ON');
    expect(await story.after(answer)).toEqual(['+ a ATTACK b', 'b PASS']);
  });

  it.each([undefined, ...MODES])('is dropped with no conflict once it no longer applies, under %s', async (mode) => {
    const { story, b, answer } = await wonDuel();
    await story.retcon(amend(b, { maxHp: 3 }), 'PLAY_ON');
    const { kinds } = await story.retcon(amend(b, { maxHp: 2 }), mode);
    expect([kinds, await story.after(answer)]).toEqual([[], blows(1)]);
  });

  it.each(MODES.flatMap((first) => [undefined, ...MODES].map((then) => [first, then])))(
    'under %s stays as it is through a retcon under %s that does not bear on it',
    async (first, then) => {
      const { story, a, answer } = await wonDuel();
      await story.wait();
      await story.retcon(insert(answer, 'adjudicate', miss('a')), first);
      const { kinds, entries } = await story.retcon(amend(a, { notes: 'Left-handed' }), then);
      expect([kinds, entries.map(({ id }) => id)]).toEqual([[], [a.id]]);
    },
  );

  it('is taken away by a revert, though play has gone on', async () => {
    const { story, b, answer } = await wonDuel();
    const retcon = await story.retcon(amend(b, { maxHp: 3 }), 'PLAY_ON');
    await story.wait();
    const { kinds } = await story.revert(retcon, 'PLAY_ON');
    expect([kinds, await story.after(answer)]).toEqual([[], ['advanceTime']]);
  });
});

describe('A rehearsal', () => {
  it('stops at its place, with the inserts there, and leaves the fight open', async () => {
    const { story, b, answer } = await wonDuel();
    const later = await story.wait();
    await story.wait();
    await story.retcon([amend(b, { maxHp: 3 }), insert(later, 'declare', attack('a', 'b'))], 'KEEP_ENDINGS', 7);
    expect([await story.after(answer), story.outcome()]).toEqual([['a ATTACK b'], 'open on turn 3']);
  });

  it('makes no edit that lies beyond its place', async () => {
    const { story, answer } = await wonDuel();
    await story.retcon(strike(answer), 'PLAY_ON', 3);
    expect(story.outcome()).toBe('open on turn 1');
  });
});

it('A fight that is still open is not played on because the end of a turn was struck', async () => {
  const { story, start } = await openDuel();
  await story.retcon(strike((await story.trade())[1]), 'PLAY_ON');
  expect(await story.after(start)).toEqual(['a ATTACK b']);
});
