import { feedItemAt } from '../../src/campaigns/feeds/feed-item.js';
import { Reading } from '../../src/campaigns/reading/reading.js';
import { plain } from '../support/in-process.js';
import { Table } from './table.js';

const LENGTH = 700;
let table;

beforeAll(async () => {
  table = await Table.open(LENGTH);
  await table.restart();
});
afterAll(() => table.close());

it.each(['timeline', 'replay', 'narration', 'audit'])(
  'The %s of one old fight reads only what lies near it',
  async (name) => {
    const [, { id: fight }] = (await table.call('fights', { first: 2 })).nodes;
    for (const page of [{ first: 100 }, { last: 100 }]) {
      const [{ nodes }, recordsRead] = await table.counting(name, { fight, ...page });
      expect(nodes).toHaveLength(10);
      expect(recordsRead).toBeLessThan(50);
    }
  },
);

it.each(['timeline', 'audit'])("The last page of one old character's %s reads only what lies near it", async (name) => {
  const [{ nodes }, recordsRead] = await table.counting(name, { character: 'monster-1', last: 5 });
  expect(nodes).toHaveLength(5);
  expect(recordsRead).toBeLessThan(200);
});

it('Explaining passes over the time when nothing happened to a character, and what it has been through once', async () => {
  const [{ nodes }, recordsRead] = await table.counting('explain', {
    character: 'monster-1',
    number: 'maxHp',
    last: 9,
  });
  expect([nodes.length, recordsRead < LENGTH / 2]).toEqual([1, true]);
  const asked = { character: 'ann', number: 'guard', last: 3 };
  const answer = await table.call('explain', asked);
  // Enough work to be worth a snapshot.
  await table.call('explain', { ...asked, last: 100 });
  await table.restart();
  await table.call('campaign');
  const [again, readAgain] = await table.counting('explain', asked);
  expect([again, readAgain < 30]).toEqual([answer, true]);
});

it('The last causes of a number that moves in every fight are found without reading the story from its start', async () => {
  const [{ nodes }, recordsRead] = await table.counting('explain', { character: 'odo', number: 'guard', last: 3 });
  expect([nodes.length, recordsRead < 200]).toEqual([3, true]);
});

it('An explanation is one list, from whichever end it is paged, and a cursor from either end bounds any page', async () => {
  const explain = (page) => table.call('explain', { character: 'ann', number: 'hp', ...page });
  const [forwards, backwards] = [[], []];
  for (let page; page?.pageInfo.hasPreviousPage ?? true; backwards.unshift(...page.edges))
    page = await explain({ last: 7, before: page?.pageInfo.startCursor });
  for (let page; page?.pageInfo.hasNextPage ?? true; forwards.push(...page.edges))
    page = await explain({ first: 9, after: page?.pageInfo.endCursor });
  const causes = forwards.map(({ node }) => node);
  expect(causes.length).toBeGreaterThan(40);
  expect(backwards.map(({ node }) => node)).toEqual(causes);

  for (const one of [forwards, backwards]) {
    expect((await explain({ first: 3, after: one[10].cursor })).nodes).toEqual(causes.slice(11, 14));
    expect((await explain({ last: 3, before: one[10].cursor })).nodes).toEqual(causes.slice(7, 10));
    expect((await explain({ last: 5, after: one.at(-3).cursor })).nodes).toEqual(causes.slice(-2));
    expect((await explain({ first: 5, before: one[2].cursor })).nodes).toEqual(causes.slice(0, 2));
    for (const other of [forwards, backwards]) {
      const between = { after: one[10].cursor, before: other[20].cursor };
      expect((await explain({ ...between, first: 50 })).nodes).toEqual(causes.slice(11, 20));
      expect((await explain({ ...between, last: 4 })).nodes).toEqual(causes.slice(16, 20));
      expect((await explain({ after: one[20].cursor, before: other[10].cursor, first: 5 })).nodes).toEqual([]);
    }
  }
});

it('Reading revision by revision folds the story once, however many deep retcons there are, and shows each state', async () => {
  const states = new Map();
  for (let round = 0; round < 6; round++) {
    for (const write of [
      () => table.retconDeeply({ maxHp: 6 + round }),
      () => table.play(11),
      ...(round % 3 === 1 ? [() => table.call('undo', { scope: 'ENTRY' }), () => table.call('redo')] : []),
    ]) {
      await write();
      const { revision, history } = (await table.access()).aggregate;
      states.set(revision, plain(history.timeline.state));
    }
  }
  const readThrough = async (order) => {
    const [access, before] = [await table.access(), table.recordsRead];
    for (const revision of order) {
      expect(plain((await Reading.asOf(access, revision)).state)).toEqual(states.get(revision));
      await feedItemAt(access, revision);
    }
    return table.recordsRead - before;
  };
  const revisions = [...states.keys()];
  await table.restart();
  expect(await readThrough(revisions)).toBeLessThan(2 * LENGTH);
  await readThrough(revisions.toReversed());

  // A fold from the first record has none of those states, and keeps each as it is first needed.
  await table.restart({ snapshotRecords: 0 });
  expect(await readThrough(revisions)).toBeGreaterThan(5 * LENGTH);
  expect(await readThrough(revisions)).toBeLessThan(2 * LENGTH);
  const access = await table.access();
  for (const revision of revisions.slice(2, 6)) {
    await Reading.asOf(access, revision);
    const { timeline } = await Reading.of(access, { revision });
    expect([plain(timeline.state), timeline.upTo(300).backlog]).toEqual([states.get(revision), 300 % 64]);
  }
});
