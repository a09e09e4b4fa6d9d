import { amend, insert, openDuel, Story, strike, threeHorrors, wonDuel } from '../../../test/timeline/story.js';
import { Ends } from '../differences/ends.js';
import { consequences } from './consequences.js';
import { corrections } from './corrections.js';
import { eachWithPauses } from './pause.js';
import { undo } from './undo.js';

/** The size of each read from here on. One of nothing is a pause. */
function readsOf(story) {
  const [sizes, { read }] = [[], story];
  story.read = (slots) => (sizes.push(slots.length), read(slots));
  return sizes;
}

async function waits(count) {
  const story = new Story();
  while (story.timeline.length < count) await story.do('advanceTime', { minutes: 1 });
  return story;
}

async function drained(walk) {
  const items = [];
  for await (const item of walk) items.push(item);
  return items;
}

describe('Long work pauses', () => {
  it('after every 512 steps', async () => {
    const [steps, pauses] = [[], []];
    await eachWithPauses(
      Array(1100),
      async () => pauses.push(steps.length),
      (item) => steps.push(item),
    );
    expect([steps.length, pauses]).toEqual([1100, [512, 1024]]);
  });

  it('within a page, after every thousand events, repairs included', async () => {
    const { timeline } = await waits(5);
    const entry = { events: Array(100), repairs: [{ events: Array(400) }] };
    const sizes = [];
    const read = async (slots) => (sizes.push(slots.length), slots.map(() => entry));
    const parts = await drained(timeline.pages(read));
    expect([parts.map(({ length }) => length), sizes]).toEqual([
      [2, 2, 1],
      [5, 0, 0],
    ]);
  });

  it('after every thousand events that a retcon makes', async () => {
    const story = await waits(1);
    const sizes = readsOf(story);
    await story.preview(Array(1000).fill(insert(undefined, 'advanceTime', { minutes: 1 })));
    expect(sizes).toEqual([0]);
  });
});

describe('No more is read than is needed:', () => {
  it('pages of 128 forwards, and pages that start small backwards', async () => {
    const story = await waits(384);
    const sizes = readsOf(story);
    await drained(story.timeline.forwards(story.read, 128));
    await drained(story.timeline.backwards(story.read));
    expect(sizes).toEqual([128, 128, 4, 8, 16, 32, 64, 128, 128, 4]);
  });

  it.each([undefined, 'PLAY_ON'])('each entry once, by a retcon under %s that changes no other', async (mode) => {
    const { story, a } = await wonDuel();
    const sizes = readsOf(story);
    await story.preview(amend(a, { notes: 'Proud' }), mode);
    expect(sizes).toEqual([1, 7]);
  });

  it('each void entry once, if conflicts are merely repaired', async () => {
    const { story, a, first } = await threeHorrors();
    await story.retcon(strike(a));
    const sizes = readsOf(story);
    await story.preview(strike(first));
    expect(sizes).toEqual([3]);
  });

  it('one turn and a little more, by an undo of it', async () => {
    const { story } = await openDuel({ maxHp: 99 }, { maxHp: 99 });
    for (let turn = 0; turn < 10; turn++) await story.trade();
    const sizes = readsOf(story);
    await undo(story.timeline, { scope: 'TURN', fight: 'f' }, story.read);
    expect(sizes.slice(0, 2)).toEqual([4, 2]);
  });

  it('up to the end of a fight, for the moves of those who could be left out of it', async () => {
    const story = new Story();
    for (const id of ['a', 'b', 'c', 'd', 'e']) await story.add(id);
    await story.fight('d', 'e', { id: 'g' });
    const start = await story.fight('a', ['b', 'c']);
    await story.do('endFight', { fight: 'f' });
    while (story.timeline.length < 150) await story.do('advanceTime', { minutes: 1 });
    const sizes = readsOf(story);
    await corrections(story.timeline, start.id, story.read, 1000);
    expect(sizes.filter(Boolean)).toEqual([1, 6, 128]);
  });

  it.each([
    [256, [255, 256]],
    [257, []],
  ])('to find whom a change of the last %i entries concerns: %j', async (count, expected) => {
    const story = await waits(260);
    const before = story.timeline;
    const shared = before.length - count;
    await story.retcon(strike(before.slots.get(shared)));
    const [after, sizes] = [story.timeline, readsOf(story)];
    const ends = new Ends(story.game, before.state, after.state, String);
    await consequences({ before, after, shared, slots: [] }, ends, story.read, async () => {});
    expect(sizes).toEqual(expected);
  });

  it('each changed entry once, 256 at a time, to compare the outcomes of tests', async () => {
    const story = await waits(512);
    const { timeline, game } = story;
    const slots = timeline.slots.between().map((slot) => ({ id: slot.id, before: slot, after: slot }));
    const [ends, sizes] = [new Ends(game, timeline.state, timeline.state, String), readsOf(story)];
    await consequences({ before: timeline, after: timeline, shared: 0, slots }, ends, story.read, async () => {});
    expect(sizes).toEqual([256, 256, 256, 256]);
  });

  it('nothing for an entry that is played, unless there is a backlog before it', async () => {
    const { history, timeline } = (await threeHorrors()).story;
    const entry = { id: 'e5', events: [] };
    const unfolded = timeline.upTo(2);
    expect([history.play(5, entry).timeline.backlog, unfolded.append(entry, entry).backlog]).toEqual([0, 3]);
    expect(timeline.following(unfolded.checkpoints)).toBe(timeline);
    expect([timeline.upTo(4) === timeline, (await timeline.folded()) === timeline]).toEqual([true, true]);
  });
});
