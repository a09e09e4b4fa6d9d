import { amend, insert, move, openDuel, Story, strike, threeHorrors, wonDuel } from '../../../test/timeline/story.js';
import { diceless } from '../../games/diceless/index.js';
import { Ends } from '../differences/ends.js';
import { consequences } from './consequences.js';
import { changedSlots } from './diff.js';

/** Of the last rewrite. */
async function consequencesIn({ history, timeline: after, nextRevision, read, game }) {
  const [before, shared] = [await history.at(nextRevision - 2).folded(read), history.sharedAt(nextRevision - 1)];
  const pause = async () => {};
  const slots = await changedSlots(before, after, shared, pause);
  return consequences({ before, after, shared, slots }, new Ends(game, before.state, after.state, String), read, pause);
}

const kindsIn = async (story) => (await consequencesIn(story)).differences.map(({ kind }) => kind);
const resist = (story, character, threshold) =>
  story.do('testResistance', {
    characters: [character],
    attribute: 'CON',
    thresholds: [{ threshold, consequence: 'Sick' }],
  });

describe.each([0, 260])('With %i entries after it, a retcon', (length) => {
  async function later(story) {
    for (let count = 0; count < length; count++) await story.do('advanceTime', { minutes: 1 });
  }

  it('changes the numbers of some characters and the results of some fights, oldest first', async () => {
    const { story, b } = await wonDuel();
    await story.add('bystander');
    await later(story);
    await story.retcon(amend(b, { maxHp: 6 }), 'PLAY_ON');
    const { characters, fights } = await consequencesIn(story);
    expect(
      characters.map(({ character, name, numbers }) => [
        character,
        name,
        numbers.find(({ number }) => number === 'hp'),
      ]),
    ).toEqual([
      ['a', 'A', { number: 'hp', before: 3, after: 0 }],
      ['b', 'B', { number: 'hp', before: 0, after: 2 }],
    ]);
    expect(fights).toEqual([
      { fight: 'f', before: { isOver: true, winner: 'red' }, after: { isOver: true, winner: 'blue' } },
    ]);
  });

  it('takes away a character and a fight', async () => {
    const { story, b } = await wonDuel();
    await later(story);
    await story.retcon(strike(b));
    const { characters, fights } = await consequencesIn(story);
    expect(characters[1].numbers).toContainEqual({ number: 'hp', before: 0, after: null });
    expect(fights).toEqual([{ fight: 'f', before: { isOver: true, winner: 'red' }, after: null }]);
  });
});

describe('A difference is told', () => {
  it('though no number or result changes', async () => {
    const { story, a, b } = await wonDuel();
    await story.retcon([amend(a, { maxHp: 9 }), amend(b, { maxHp: 2 })], 'PLAY_ON');
    expect((await consequencesIn(story)).fights).toEqual([]);
    expect(await kindsIn(story)).toContain('FIGHT');
    await story.retcon(amend(a, { maxHp: 9, notes: 'Vain' }));
    expect(await consequencesIn(story)).toMatchObject({ characters: [], differences: [{ kind: 'SHEET' }] });
  });

  it('of a new winner before one of a new length, and else oldest first', async () => {
    const story = new Story();
    const made = [];
    for (const [red, blue, id] of ['abf', 'cdg', 'ehi']) {
      await story.add(red, { combatRating: 1, maxHp: 4 });
      made.push(await story.add(blue, { combatRating: 1, maxHp: 1 }));
      await story.fight(red, blue, { id });
      await story.trade(red, blue);
      await story.trade(red, blue);
    }
    await story.retcon(
      [2, 6, 2].map((maxHp, index) => amend(made[index], { maxHp })),
      'PLAY_ON',
    );
    const { differences } = await consequencesIn(story);
    expect(differences.filter(({ kind }) => kind === 'FIGHT').map(({ fight, aspect }) => `${fight} ${aspect}`)).toEqual(
      ['g result', 'f length', 'g length', 'i length'],
    );
  });

  it('of a fight that is new, or no longer over, and of those who were in it', async () => {
    const { story } = await openDuel();
    await story.do('endFight', { fight: 'f' });
    await story.undo('ENTRY');
    const open = { isOver: false, winner: null };
    expect(await consequencesIn(story)).toMatchObject({
      fights: [{ before: { isOver: true, winner: null }, after: open }],
    });
    expect((await consequencesIn(story)).differences.flatMap(({ characters }) => characters)).toEqual(['a', 'b']);
    await story.undo('ENTRY');
    await story.redo();
    expect((await consequencesIn(story)).fights).toEqual([{ fight: 'f', before: null, after: open }]);
  });

  it('of a test that goes the other way, however many entries are taken away with it', async () => {
    const story = new Story();
    await story.add('a');
    const test = await resist(story, 'a', 10);
    const others = [];
    while (others.length < 257) others.push(await resist(story, 'a', 10));
    const harder = amend(test, { thresholds: [{ threshold: 14, consequence: 'Sick', hp: 1 }] });
    const told = async (last) => {
      const retcon = await story.retcon([harder, strike(others[0], last)]);
      const tests = (await consequencesIn(story)).differences.filter(({ entry }) => entry !== null);
      await story.revert(retcon);
      return [tests[0].entry, tests.length];
    };
    expect([await told(others[255]), await told(others[256])]).toEqual([
      [test.id, 257],
      [test.id, 1],
    ]);
  });

  it('of the clock, after those of characters', async () => {
    const { story, first } = await threeHorrors();
    await story.retcon([strike(first), insert(first, 'advanceTime', { hours: 1 })]);
    expect(await kindsIn(story)).toEqual(['CONDITION', 'CLOCK']);
  });

  it('first of a test that goes the other way, then of a new one, and last of one that is gone', async () => {
    const story = new Story();
    await story.add('a');
    const [gone, changed] = [await resist(story, 'a', 10), await resist(story, 'a', 11)];
    const harder = { thresholds: [{ threshold: 14, consequence: 'Sick' }] };
    await story.retcon([strike(gone), insert(changed, gone.command.name, gone.command.input), amend(changed, harder)]);
    const { differences } = await consequencesIn(story);
    expect(differences.map(({ entry }) => entry)).toEqual([changed.id, 'e3-4-0', gone.id]);
  });

  it('of no test that was only moved', async () => {
    const story = new Story();
    await story.add('a');
    const first = await resist(story, 'a', 10);
    await story.retcon(move(await resist(story, 'a', 14), first));
    expect(await kindsIn(story)).toEqual([]);
  });

  it.each([
    [256, 256],
    [257, 0],
  ])('of the tests among %i entries that are taken away: %i', async (count, told) => {
    const story = new Story();
    const a = await story.add('a');
    for (let made = 0; made < count; made++) await resist(story, 'a', 10);
    await story.rewind(a);
    expect(await kindsIn(story)).toHaveLength(told);
  });
});

it('A number that a game also keeps in its own state is told once', async () => {
  const kept = (kind, name, read) => ({
    kind,
    keptIn: ({ characters }) => new Map([['a', read(characters.get('a'))]]),
    name: () => name,
  });
  const topics = [
    kept('TABLE', 'repeated', ({ sanityLost }) => 10 - sanityLost),
    kept('TABLE', 'lost', ({ sanityLost }) => sanityLost),
    kept('EFFECT', 'no repeat', ({ sanityLost }) => 10 - sanityLost),
  ];
  const { story, first } = await threeHorrors({ ...diceless, vocabulary: { ...diceless.vocabulary, topics } });
  await story.retcon(strike(first));
  const { differences } = await consequencesIn(story);
  expect(differences.map(({ subject }) => subject).sort()).toEqual(['A', 'Lost', 'No repeat']);
});
