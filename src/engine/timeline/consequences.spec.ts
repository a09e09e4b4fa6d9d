import { amend, insert, move, Story, strike, threeHorrors, wonDuel } from '../../../test/timeline/story.js';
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
