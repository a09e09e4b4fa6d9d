/* The story as it was first played, after one retcon of its first entry and after 200. In CPU time, after a restart. */
import { openCampaigns, Table } from './in-process.js';
import { compare, cpuMedians, figure, scaled, scratchStore } from './measure.js';

const [LENGTH, RETCONS] = [scaled(10_000), 200];
const campaigns = await openCampaigns(scratchStore());

/** The retcons are spread evenly through play, and each changes the first character's sheet. */
async function retconned(times) {
  const table = await Table.open(campaigns);
  for (let count = 1; count <= times; count++) {
    await table.fill(LENGTH / times);
    const { id, command, input } = await table.call('entry', { id: 'e2' });
    const amend = { entry: id, command: { [command]: { ...input, maxHp: input.maxHp + 1 } } };
    await table.call('retcon', { reason: 'Bench', edits: [{ amend }] });
  }
  await campaigns.cache.schedule.flush();
  return table;
}

const tables = [await retconned(RETCONS), await retconned(1)];
// Whatever is counted from here on is forgotten with the campaign.
await campaigns.cache.schedule.stop();

for (const [work, read] of Object.entries({
  AS_FIRST_PLAYED: (table) => table.call('characterStats', { telling: 'AS_FIRST_PLAYED' }),
  async 'A feed from the start'(table) {
    for (let page = { revision: 0, hasMore: true }; page.hasMore;)
      page = await table.call('changes', { after: page.revision });
  },
})) {
  const fromCold = (table) => () => (campaigns.cache.drop(table.id), read(table));
  const [afterMany, afterOne] = await cpuMedians(3, ...tables.map(fromCold));
  const against = `after ${RETCONS} deep retcons in ${figure(LENGTH)} entries, against one`;
  compare(`${work} ${against}`, afterMany, afterOne, 'ms', { atMost: 2 });
}
await campaigns.host.log.close();
