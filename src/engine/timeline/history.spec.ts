import { amend, insert, move, Story, strike, threeHorrors } from '../../../test/timeline/story.js';
import { STRIDE } from './checkpoints.js';
import { changedSlots } from './diff.js';
import { explain } from './explain.js';
import { NO_CHANGES } from './rewrite.js';

const idsOf = (slots) => slots.between().map(({ id }) => id);
const wait = ['advanceTime', { hours: 1 }];

/** Revisions 5 to 9: the second horror is amended, the first struck, a wait inserted, another played, and that undone. */
async function rewritten() {
  const horrors = await threeHorrors();
  const { story, first, second, third } = horrors;
  await story.retcon(amend(second, { points: 4 }));
  await story.retcon(strike(first));
  await story.retcon(insert(third, ...wait));
  await story.wait();
  await story.undo('ENTRY');
  return horrors;
}

describe('A history', () => {
  it('gives the timeline, and its state, at any revision', async () => {
    const { story } = await rewritten();
    const at = [2, 4, 5, 6, 8, 9].map((revision) => story.history.at(revision));
    expect(at.map(({ slots }) => idsOf(slots).join(' '))).toEqual([
      'e1 e2',
      'e1 e2 e3 e4',
      'e1 e2 e3 e4',
      'e1 e3 e4',
      'e1 e3 e4-7-0 e4 e8',
      'e1 e3 e4-7-0 e4',
    ]);
    const states = await Promise.all(at.map((timeline) => timeline.stateAfter(timeline.length, story.read)));
    expect(states.map(({ characters }) => characters.get('a').sanityLost)).toEqual([1, 6, 8, 7, 7, 7]);
  });

  it('lists its rewrites, and how many entries each left alone', async () => {
    const { history } = (await rewritten()).story;
    expect([history.rewrites(), history.rewrites(3)]).toEqual([[5, 6, 7, 9], [9]]);
    expect(history.rewrites().map((revision) => history.sharedAt(revision))).toEqual([2, 1, 2, 4]);
  });

  it('has every version of an entry', async () => {
    const { history } = (await rewritten()).story;
    const versions = (id) =>
      history.versionsOf(id).map(({ revision, slot }) => `${revision}: ${slot?.revision ?? 'gone'}`);
    expect(['e2', 'e3', 'e4-7-0', 'e8', 'e5'].map(versions)).toEqual([
      ['2: 2', '6: gone'],
      ['3: 3', '5: 5'],
      ['7: 7'],
      ['8: 8', '9: gone'],
      [],
    ]);
  });

  it('has what was first played, without what was inserted or undone', async () => {
    const { story } = await rewritten();
    const played = (...revisions) => revisions.map((revision) => ({ id: `e${revision}`, revision, index: 0 }));
    expect([3, 6, 8, 9].map((revision) => story.history.asFirstPlayed(revision).between())).toEqual([
      played(1, 2, 3),
      played(1, 2, 3, 4),
      played(1, 2, 3, 4, 8),
      played(1, 2, 3, 4),
    ]);
  });

  it('leaves out of that an entry that was struck, put back and then undone', async () => {
    const { story, third } = await threeHorrors();
    await story.revert(await story.retcon(strike(third)));
    await story.undo('ENTRY');
    expect([5, 7].map((revision) => idsOf(story.history.asFirstPlayed(revision)))).toEqual([
      ['e1', 'e2', 'e3', 'e4'],
      ['e1', 'e2', 'e3'],
    ]);
  });

  it('can forget what there was to redo', async () => {
    const { history } = (await rewritten()).story;
    expect([history, history.withoutRedo()].map(({ redoable }) => redoable.toArray())).toEqual([[8], []]);
  });

  it.each([
    [[[3, 2, 0]], 'A rewrite names positions that the timeline does not have.'],
    [
      [
        [2, 1, 0],
        [1, 1, 0],
      ],
      'A rewrite names positions that the timeline does not have.',
    ],
    [[[1, 0, 1]], 'A rewrite does not place each of its entries.'],
  ])('refuses a stored rewrite with the splices %j', async (splices, message) => {
    const { history } = (await threeHorrors()).story;
    expect(() => history.rewrite(5, { kind: 'RETCON', ...NO_CHANGES, splices })).toThrow(message);
  });

  it('tells which entries two of its timelines differ in', async () => {
    const { history } = (await rewritten()).story;
    const changes = await changedSlots(history.at(4), history.at(8), 1, async () => {});
    expect(changes.map(({ id, before, after }) => [id, before?.revision, after?.revision])).toEqual([
      ['e2', 2, undefined],
      ['e3', 3, 5],
      ['e4-7-0', undefined, 7],
      ['e8', undefined, 8],
    ]);
  });
});

describe('A long timeline', () => {
  const LENGTH = 2 * STRIDE + 10;
  const HOUR = 60;

  /** Counts the entries that are read from here on. */
  async function longWait() {
    const story = new Story();
    for (let hour = 0; hour < LENGTH; hour++) await story.wait();
    const counted = { entries: 0 };
    const read = (slots) => ((counted.entries += slots.length), story.read(slots));
    return { story, timeline: story.timeline, read, counted };
  }

  it('folds a past state from the checkpoint before it', async () => {
    const { timeline, read, counted } = await longWait();
    for (const length of [0, STRIDE - 1, STRIDE, 2 * STRIDE + 3, LENGTH])
      expect((await timeline.stateAfter(length, read)).clock).toBe(length * HOUR);
    expect(counted.entries).toBe(STRIDE - 1 + 3);
  });

  it('is not folded again after a retcon that was resolved here', async () => {
    const { story, read, counted } = await longWait();
    const rewrite = await story.preview(strike({ id: 'e1' }));
    const unfolded = story.history.rewrite(story.nextRevision, JSON.parse(JSON.stringify(rewrite)));
    expect(() => unfolded.timeline.state).toThrow('has not been folded');
    const { timeline } = await story.history.rewrite(story.nextRevision, rewrite).folded(read);
    expect([timeline.state.clock, counted.entries]).toEqual([(LENGTH - 1) * HOUR, 0]);
  });

  it('is walked in either direction, between any two positions', async () => {
    const { timeline, read } = await longWait();
    const walked = async (walk) => {
      const steps = [];
      for await (const [{ id }, position] of walk) steps.push([id, position]);
      return steps;
    };
    const steps = Array.from({ length: LENGTH - 4 }, (_, index) => [`e${index + 3}`, index + 2]);
    expect(await walked(timeline.forwards(read, 2, LENGTH - 2))).toEqual(steps);
    expect(await walked(timeline.backwards(read, 2, LENGTH - 2))).toEqual(steps.toReversed());
  });
});

it('A number is explained by each event that moved it, wherever its character’s entry was moved to', async () => {
  const story = new Story();
  const waited = await story.wait();
  const a = await story.add('a');
  await story.horror('a', 2);
  await story.add('b');
  await story.retcon(move(a, waited));
  const gauge = story.game.gauges.find(({ name }) => name === 'temporarySanity');
  const watched = { timeline: story.timeline, character: 'a', gauge, read: story.read };
  const { movements } = await explain(watched);
  const entries = await story.read(story.timeline.slots.between());
  const told = ({ position, event, change, value }) => [
    entries[position].id,
    entries[position].events[event].type,
    change,
    value,
  ];
  expect(movements.toArray().map(told)).toEqual([
    ['e1-5-0', 'CharacterCreated', 10, 10],
    ['e3', 'SanityLost', -2, 8],
  ]);
  expect((await explain({ ...watched, character: 'nobody' })).movements.toArray()).toEqual([]);
});

it('A rewrite that changes nothing leaves every entry alone, and only a restore is noted as one', async () => {
  const { story, first } = await threeHorrors();
  await story.commit({ kind: 'RETCON', ...NO_CHANGES });
  expect([story.timeline.length, story.history.sharedAt(5), story.history.sharedAt(6)]).toEqual([4, 4, 0]);
  await story.revert(await story.retcon(strike(first)));
  await story.restore(2);
  expect(story.history.retcons.map(({ restores }) => restores).toArray()).toEqual([undefined, undefined, undefined, 2]);
});
