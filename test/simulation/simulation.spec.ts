import { Campaign } from '../../src/campaigns/log/campaign.js';
import * as yielding from '../../src/campaigns/yield-to-others.js';
import { Store } from './network.js';
import { Simulation } from './simulation.js';

// It yields by the real clock, which no seed controls.
beforeEach(() => jest.spyOn(yielding, 'yieldToOthers').mockResolvedValue());

/** One seed, or a range such as 1-10000. */
const [FIRST, LAST = FIRST] = (process.env.ANNALS_TEST_SEEDS || '1-50').split('-').map(Number);

beforeEach(() => jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick', 'performance', 'queueMicrotask'] }));
afterEach(() => jest.restoreAllMocks().useRealTimers());

async function simulate(seed) {
  jest.clearAllTimers();
  jest.setSystemTime(0);
  try {
    return await new Simulation(seed).run();
  } catch (cause) {
    const replay = `ANNALS_TEST_SEEDS=${seed} npx jest test/simulation -t promises`;
    throw Object.assign(new Error(`${cause.message} Replay it with: ${replay}`, { cause }), { seed });
  }
}

async function tally(first, last) {
  const counts = {};
  for (let seed = first; seed <= last; seed++)
    for (const what of await simulate(seed)) if (/^\D/.test(what)) counts[what] = (counts[what] ?? 0) + 1;
  return counts;
}

test(
  `the service keeps its promises under seeds ${FIRST} to ${LAST}`,
  async () => {
    const counts = await tally(FIRST, LAST);
    if (process.env.ANNALS_TEST_SEEDS) process.stderr.write(`${JSON.stringify(counts, null, 2)}\n`);
    if (LAST - FIRST < 49) return;
    const faults = [
      'lost call',
      'lost acknowledgement',
      'late commit',
      'conflict',
      'restart',
      'eviction',
      'retry',
      'failover',
    ];
    const writes = ['play', 'strike', 'insert', 'amend', 'revert', 'undo', 'redo', 'revoke', 'deletion'];
    const snapshots = [
      'written',
      'read',
      'it is not whole',
      'its checksum is wrong',
      'other code folded it',
      'the store lacks the record that it follows',
    ].map((outcome) => `snapshot: ${outcome}`);
    expect(Object.keys(counts)).toEqual(
      expect.arrayContaining([...faults, ...writes, ...snapshots, 'deadline passed', 'loss reported']),
    );
  },
  60_000 + 1000 * (LAST - FIRST),
);

test('a seed gives the same run every time, and another seed another', async () => {
  for (const seed of [1, 2, 3, 4, 5]) expect(await simulate(seed)).toEqual(await simulate(seed));
  expect(await simulate(1)).not.toEqual(await simulate(2));
});

describe('the simulation catches a planted bug, and replays it from its seed:', () => {
  const { append } = Store.prototype;
  const plant = (target, method, bug) => () => jest.spyOn(target.prototype, method).mockImplementation(bug);

  test.each([
    ['idempotency keys are forgotten', plant(Campaign, 'revisionFor', () => undefined), /^Write \S+ was answered/],
    [
      'a read of the past shows the present',
      plant(Campaign, 'timelineAt', async ({ history }) => history.timeline),
      /is not what the log folds to/,
    ],
    [
      'a store checks only the number of a record',
      plant(Store, 'holds', () => true),
      /is not what the log folds to|can't be read/,
    ],
    [
      'a write that lost a race is acknowledged',
      plant(Store, 'append', function (stream, revision, records) {
        if (this.head(stream) <= revision) append.call(this, stream, revision, records);
      }),
      /^Write \S+ was answered/,
    ],
  ])('%s', async (_, plantIt, symptom) => {
    plantIt();
    const failure = await tally(1, 100).catch((error) => error);
    expect(failure.message).toMatch(symptom);
    await expect(simulate(failure.seed)).rejects.toThrow(failure.message);
  });
});
