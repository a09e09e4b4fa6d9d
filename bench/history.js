import { setTimeout as sleep } from 'node:timers/promises';
import { openCampaigns, Table } from './in-process.js';
import { compare, figure, medians, percentile, row, scaled, scratchStore, time } from './measure.js';

const LONG = scaled(100_000);
// A cold load here is a fold from the first record.
const campaigns = await openCampaigns(scratchStore(), { snapshotRecords: 0 });
const filled = async (count) => (await Table.open(campaigns)).fill(count);
const [long, twin, short, other] = [await filled(LONG), await filled(LONG), await filled(1000), await filled(1000)];

async function readAndParse({ id }) {
  for (
    let revision = 0, page;
    (page = await campaigns.host.log.read(id, revision, 256)).length > 0;
    revision += page.length
  ) {
    for (const { data } of page) JSON.parse(data);
  }
}

async function coldLoad(table) {
  campaigns.cache.drop(table.id);
  await table.call('campaign');
}

/** A little more HP for the first character. Every later entry is resolved again, to find that none changes. */
async function retcon(table) {
  const { id, command, input } = await table.call('entry', { id: 'e2' });
  const amend = { entry: id, command: { [command]: { ...input, maxHp: input.maxHp + 1 } } };
  await table.call('retcon', { reason: 'Bench', edits: [{ amend }] });
}

/** Leaves no garbage of one work for the next to collect. */
const sweep = () => globalThis.gc();

const [, reading, , loading, , retconning, , reloading] = await medians(
  7,
  ...[() => readAndParse(long), () => coldLoad(long), () => retcon(twin), () => coldLoad(twin)].flatMap((work) => [
    sweep,
    work,
  ]),
);
compare(`Cold load of ${figure(LONG)} entries, against only reading and parsing them`, loading, reading, 'ms', {
  atMost: 2,
});
compare('Retcon of the first of them, against that cold load', retconning, loading, 'ms', { atMost: 2 });
compare('Cold load after such a retcon, against one before', reloading, loading, 'ms');

for (const [work, ask] of Object.entries({
  'Undo and redo': (table) => table.call('undo').then(() => table.call('redo')),
  'State at any entry': (table, length) =>
    table.call('character', { id: 'ann', at: `e${2 + Math.floor(Math.random() * length)}` }),
})) {
  const [inLong, inShort] = await medians(
    300,
    () => ask(long, LONG),
    () => ask(short, 1000),
  );
  compare(`${work} at ${figure(LONG)} entries, against 1,000`, inLong, inShort, 'ms', { atMost: 2 });
}

/** Counted from when each command was due, so that a stalled event loop shows. */
async function p99While(work) {
  const delays = [];
  let isDone = false;
  const working = work().finally(() => (isDone = true));
  while (!isDone) delays.push((await time(() => sleep(2).then(() => other.play(1)))) - 2);
  await working;
  return percentile(delays, 0.99);
}

const idle = await p99While(() => sleep(2000));
for (const [name, work] of Object.entries({ load: () => coldLoad(long), retcon: () => retcon(twin) })) {
  const busy = await p99While(() => work().then(work).then(work));
  row(
    `Another campaign's p99 during that ${name}`,
    `${figure(busy)} ms against ${figure(idle)} ms when idle`,
    '25 ms more at most',
    busy - idle <= 25,
  );
}
await campaigns.host.log.close();
