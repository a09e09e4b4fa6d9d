// Times the analytics on a long campaign, in CPU time: npm run build && node bench/analytics.js [ENTRIES]
import { asCsv } from '../dist/api/rest/row-formats.js';
import { streamRows } from '../dist/campaigns/analytics/rows.js';
import { Reading } from '../dist/campaigns/reading/reading.js';
import { openCampaigns, Table } from './in-process.js';

const ENTRIES = Number(process.argv[2] ?? 100_000);
const campaigns = await openCampaigns('sqlite::memory:');
const table = await Table.open(campaigns);
const attributes = { str: 12, dex: 12, con: 12, int: 12, wis: 12, cha: 12 };
const cast = Array.from({ length: 10 }, (_, index) => `c${index}`);
for (const id of cast)
  await table.call('createDicelessCharacter', { id, name: id, attributes, combatRating: 2, maxHp: 3, sanity: 10 });

// Each bout is a start, five turns of two attacks, and a week to heal.
for (let bout = 0; bout < ENTRIES / 12; bout++) {
  const pair = [cast[bout % 10], cast[(bout + 1 + (bout % 7)) % 10]];
  await table.call('startFight', { sides: pair.map((id) => ({ name: id, fighters: [id] })) });
  for (let blow = 0; blow < 10; blow++)
    await table.call('declare', { character: pair[blow % 2], action: 'ATTACK', target: pair[1 - (blow % 2)] });
  await table.call('advanceTime', { days: 7 });
}

async function cpuMs(work) {
  const began = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(began);
  return Math.round((user + system) / 1000);
}

for (const name of ['characterStats', 'damageStats', 'spans', 'skillStats', 'memberStats', 'series']) {
  const ask = () => cpuMs(() => table.call(name));
  const first = await ask();
  await table.call('advanceTime', { hours: 1 });
  const again = await ask();
  await table.call('undo', { scope: 'ENTRY' });
  process.stdout.write(`${name}: first ${first} ms, after one entry ${again} ms, after an undo ${await ask()} ms\n`);
}

let lines = 0;
const streamed = await cpuMs(async () => {
  const reading = await Reading.of(await table.apiRequest.access());
  for await (const text of asCsv(streamRows(reading, { pseudonyms: false }))) lines += text.split('\r\n').length - 1;
});
process.stdout.write(`CSV: ${lines - 1} rows in ${streamed} ms\n`);
await campaigns.host.log.close();
