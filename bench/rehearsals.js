import { openCampaigns, Table } from './in-process.js';
import { compare, cpuMedians, figure, scaled, scratchStore } from './measure.js';

const [LONG, MIDDLING, SHORT] = [scaled(100_000), scaled(5000), 1000];
const campaigns = await openCampaigns(scratchStore());
const filled = async (count) => (await Table.open(campaigns)).fill(count);

/** The last blow of a fight misses. `page` says among which entries to look for it. */
async function missIn(table, page) {
  const { nodes } = await table.call('timeline', page);
  const { id } = nodes.find(({ events }) => events.some(({ type }) => type === 'FightEnded'));
  return { insert: { before: id, command: { adjudicate: { character: 'ann', voidAction: true, reason: 'Cover' } } } };
}

const middling = await filled(MIDDLING);
const edits = [await missIn(middling, { first: 30 })];
const MODES = ['REPAIR', 'KEEP_ENDINGS', 'PLAY_ON'];
const costs = await cpuMedians(
  7,
  ...MODES.map((onConflict) => () => middling.call('retcon', { reason: 'Bench', edits, onConflict, dryRun: true })),
);
for (const index of [1, 2]) {
  const work = `Preview of a miss in the first fight of ${figure(MIDDLING)} entries, ${MODES[index]} against REPAIR`;
  compare(work, costs[index], costs[0], 'ms of CPU', { atMost: 1.3 });
}

/** A miss some forty entries from the end, and a look at the table before the last entry. */
async function rehearsalIn(table) {
  const [{ id: before }] = (await table.call('timeline', { last: 1 })).nodes;
  const input = { edits: [await missIn(table, { last: 44 })], before, onConflict: 'PLAY_ON' };
  return () => table.call('rehearsal', input);
}

// The story repeats itself every 199 entries, so the two campaigns end alike.
const [inLong, inShort] = await cpuMedians(
  100,
  await rehearsalIn(await filled(LONG)),
  await rehearsalIn(await filled(SHORT + ((LONG - SHORT) % 199))),
);
compare(`Rehearsal near the end of ${figure(LONG)} entries, against about 1,000`, inLong, inShort, 'ms of CPU', {
  atMost: 2,
});
await campaigns.host.log.close();
