import { openCampaigns, Table } from './in-process.js';
import { compare, figure, medians, row, scaled, scratchStore } from './measure.js';

const LONGEST = scaled(1_000_000);
const MIB = 2 ** 20;
const campaigns = await openCampaigns(scratchStore());

async function heap() {
  await campaigns.cache.schedule.flush();
  globalThis.gc();
  return process.memoryUsage().heapUsed / MIB;
}

const empty = await heap();
const long = await (await Table.open(campaigns)).fill(LONGEST / 10);
const atATenth = (await heap()) - empty;
await long.fill(LONGEST - LONGEST / 10);
const atTheEnd = (await heap()) - empty;
const estimate = campaigns.cache.usage.bytes / MIB;
const budget = campaigns.host.limits.get('cacheBytes') / MIB;
row(
  `Heap at ${figure(LONGEST / 10)} and at ${figure(LONGEST)} entries`,
  `${figure(atATenth)} and ${figure(atTheEnd)} MiB; the cache counts ${figure(estimate)}`,
  `linear at worst, and within ${budget} MiB`,
  atTheEnd <= 10 * atATenth && atTheEnd <= budget,
);

const fresh = await Table.open(campaigns);
const [inLong, inFresh] = await medians(
  100,
  () => long.play(22),
  () => fresh.play(22),
);
compare(`A command at ${figure(LONGEST)} entries, against one in a new campaign`, inLong / 22, inFresh / 22, 'ms', {
  atMost: 1.2,
});
await campaigns.host.log.close();
