/*
 * Many campaigns, played at random with a cache for a tenth of them, in CPU time. The ratio rests on that share and on
 * their length, so there are 40 unless BENCH_CAMPAIGNS says otherwise: 2,000 take 10 GB.
 */
import { openCampaigns, Table } from './in-process.js';
import { compare, cpuTime, figure, scaled, scratchStore } from './measure.js';

const [COUNT, LENGTH, COMMANDS] = [Number(process.env.BENCH_CAMPAIGNS ?? 40), scaled(5000), 1100];
const store = scratchStore();
const roomy = await openCampaigns(store, { cacheBytes: 2 ** 40 });
const tables = [];
while (tables.length < COUNT) tables.push(await (await Table.open(roomy)).fill(LENGTH));
await roomy.cache.schedule.flush();
// An eighth of the budget is for records, and each campaign is given some room to grow.
const aTenth = (COUNT / 10) * roomy.cache.peek(tables[0].id).weight * 1.1 * (8 / 7);
const tight = await openCampaigns(store, { cacheBytes: Math.ceil(aTenth) });

/** Commands a second, with the snapshots that they lead to. */
async function rateOf(campaigns, inARow) {
  for (const table of tables) await Object.assign(table, { campaigns }).call('campaign');
  const ms = await cpuTime(async () => {
    for (let played = 0; played < COMMANDS; played += inARow)
      await tables[Math.floor(Math.random() * COUNT)].play(inARow);
    await campaigns.cache.schedule.flush();
  });
  return (1000 * COMMANDS) / ms;
}

await rateOf(roomy, 1);
for (const [work, inARow] of Object.entries({ 'one command': 1, 'one fight of 11 commands': 11 })) {
  const [withATenth, withAll] = [await rateOf(tight, inARow), await rateOf(roomy, inARow)];
  const crowd = `${COUNT} campaigns of ${figure(LENGTH)} entries with a cache for a tenth, ${work} at a time`;
  compare(`${crowd}, against all in the cache`, withATenth, withAll, 'a second', { atLeast: 0.5 });
}
await Promise.all([roomy.host.log.close(), tight.host.log.close()]);
