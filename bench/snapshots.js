/* What a long history costs to read: the first answer, old fights, and analytics after a restart. */
import { setTimeout as sleep } from 'node:timers/promises';
import { openCampaigns, Table } from './in-process.js';
import { compare, cpuMedians, cpuTime, figure, percentile, row, scaled, scratchStore, time } from './measure.js';

const store = scratchStore();
const [campaigns, unaided] = [
  await openCampaigns(store, { cacheBytes: 2 ** 30 }),
  await openCampaigns(store, { snapshotRecords: 0 }),
];
const { cache, host } = campaigns;
const [long, short] = [await Table.open(campaigns), await (await Table.open(campaigns)).fill(1000)];
const withNoSnapshot = Object.assign(new Table(), long, { campaigns: unaided });

function heap() {
  globalThis.gc();
  return process.memoryUsage().heapUsed / 2 ** 20;
}
const empty = heap();

/** As a stop would. It leaves no garbage for what follows to collect. */
async function forget() {
  await cache.schedule.flush();
  for (const each of [campaigns, unaided]) each.cache.drop(long.id);
  globalThis.gc();
  await sleep(200);
}

/** How long the caller waits, and the CPU time, which has that of the collector's threads in it. */
async function fromCold(table, name, rounds = 1) {
  const [waits, works] = [[], []];
  while (waits.length < rounds) {
    await forget();
    works.push(await cpuTime(async () => waits.push(await time(() => table.call(name)))));
  }
  return { wait: percentile(waits, 0.5), work: percentile(works, 0.5) };
}

async function bytesOfSnapshot() {
  let bytes = 0;
  for (let part = 0, page; (page = await host.log.snapshots.get(long.id, part)); part++) bytes += page.length;
  return bytes;
}

/** Leaves the snapshot almost as far behind as it can be after a stop. */
async function growTo(size) {
  const behind = Math.max(host.limits.get('snapshotRecords'), size / 100) - 20;
  await long.fill(size - behind - (await long.apiRequest.access()).aggregate.history.timeline.length);
  await cache.schedule.flush();
  const writing = await cpuTime(() => cache.snapshots.take(cache.peek(long.id)));
  await long.fill(behind);
  const played = heap();
  const [folding, resuming] = [await fromCold(withNoSnapshot, 'campaign'), await fromCold(long, 'campaign', 3)];
  const first = `First answer at ${figure(size)} entries, against a full fold`;
  compare(first, resuming.wait, folding.wait, 'ms', { atMost: 0.1 });
  compare('The same in CPU time', resuming.work, folding.work, 'ms');
  row('Taking that snapshot', `${figure(writing)} ms, ${figure((await bytesOfSnapshot()) / 2 ** 20)} MiB`);
  row('What the cache counts it as', `${figure(cache.peek(long.id).weight / 2 ** 20)} MiB`);
  row('The heap, as played and as loaded from it', `${figure(played - empty)} and ${figure(heap() - empty)} MiB`);
}

await growTo(scaled(100_000));
const counting = await fromCold(withNoSnapshot, 'characterStats');
await fromCold(long, 'characterStats');
const resumed = await fromCold(long, 'characterStats', 3);
compare('First analytics after a restart, against counting from the start', resumed.wait, counting.wait, 'ms', {
  atMost: 0.2,
});

const LONGEST = scaled(1_000_000);
await growTo(LONGEST);
const [, { id: fight }] = (await short.call('fights', { first: 2 })).nodes;
const explained = (character, page) => ['explain', { character, number: 'hp', ...page }];
for (const [work, [name, input]] of Object.entries({
  'The timeline of one old fight': ['timeline', { fight }],
  'Its replay': ['replay', { fight }],
  'Its replay as first played': ['replay', { fight, telling: 'AS_FIRST_PLAYED' }],
  'Its narration': ['narration', { fight }],
  'Its audit': ['audit', { fight }],
  "The last page of one old character's timeline": ['timeline', { character: 'monster-1', last: 100 }],
  "The last page of that character's audit": ['audit', { character: 'monster-1', last: 100 }],
  "The last page of that character's explain": explained('monster-1', { last: 100 }),
  'The first page of explain for one who is in every fight': explained('ann', { first: 50 }),
  'Its last page': explained('ann', { last: 50 }),
})) {
  const asks = [long, short].map((table) => () => table.call(name, input));
  const [firstInLong, firstInShort] = [await cpuTime(asks[0]), await cpuTime(asks[1])];
  await cache.schedule.flush();
  const [inLong, inShort] = await cpuMedians(31, ...asks);
  compare(`${work}, at ${figure(LONGEST)} entries against 1,000`, inLong, inShort, 'ms', { atMost: 2 });
  if (name === 'explain' || input.telling) compare('The first time that it is asked', firstInLong, firstInShort, 'ms');
}
await Promise.all([host.log.close(), unaided.host.log.close()]);
