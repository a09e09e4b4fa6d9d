// Times the analytics on a long campaign, in CPU time: npm run build && node test/analytics/measure.js [ENTRIES]
import process from 'node:process';
import { asCsv } from '../../dist/campaigns/analytics/row-operations.js';
import { checkCommand, rulesets } from '../../dist/campaigns/games.js';
import { perform } from '../../dist/campaigns/operations/operation.js';
import { operations } from '../../dist/api/operations/index.js';
import { ApiRequest } from '../../dist/campaigns/operations/api-request.js';
import { streamRows } from '../../dist/campaigns/analytics/rows.js';
import { Campaigns } from '../../dist/campaigns/campaigns.js';
import { Limits } from '../../dist/engine/limits.js';
import { Reading } from '../../dist/campaigns/reading/reading.js';
import { openLog } from '../../dist/store/open-log.js';

const ENTRIES = Number(process.argv[2] ?? 100_000);
const log = await openLog('sqlite::memory:', { timeoutMs: 60_000 });
const report = (fault) => process.stderr.write(`${fault}\n`);
const campaigns = new Campaigns({ log, limits: new Limits(), rulesets, checkCommand, now: () => new Date(), report });
const visit = (token) => new ApiRequest(campaigns, { authorization: `Bearer ${token}` });
const call = async (token, name, input = {}) =>
  (
    await perform(
      operations.find((operation) => operation.name === name),
      visit(token),
      { input },
    )
  ).answer;

const { token } = await call('none', 'createCampaign', { name: 'A long year', ruleset: 'DICELESS' });
const attributes = { str: 12, dex: 12, con: 12, int: 12, wis: 12, cha: 12 };
const cast = Array.from({ length: 10 }, (_, index) => `c${index}`);
for (const id of cast)
  await call(token, 'createDicelessCharacter', { id, name: id, attributes, combatRating: 2, maxHp: 3, sanity: 10 });

// Each bout is a start, five turns of two attacks, and a week to heal.
for (let bout = 0; bout < ENTRIES / 12; bout++) {
  const pair = [cast[bout % 10], cast[(bout + 1 + (bout % 7)) % 10]];
  await call(token, 'startFight', { sides: pair.map((id) => ({ name: id, fighters: [id] })) });
  for (let blow = 0; blow < 10; blow++)
    await call(token, 'declare', { character: pair[blow % 2], action: 'ATTACK', target: pair[1 - (blow % 2)] });
  await call(token, 'advanceTime', { days: 7 });
}

async function cpuMs(work) {
  const began = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(began);
  return Math.round((user + system) / 1000);
}

for (const name of ['characterStats', 'skillStats', 'memberStats', 'series']) {
  const ask = () => cpuMs(() => call(token, name));
  const first = await ask();
  await call(token, 'advanceTime', { hours: 1 });
  const again = await ask();
  await call(token, 'undo', { scope: 'ENTRY' });
  process.stdout.write(`${name}: first ${first} ms, after one entry ${again} ms, after an undo ${await ask()} ms\n`);
}

let lines = 0;
const streamed = await cpuMs(async () => {
  const reading = await Reading.of(await visit(token).access());
  for await (const text of asCsv(streamRows(reading, { pseudonyms: false }))) lines += text.split('\r\n').length - 1;
});
process.stdout.write(`CSV: ${lines - 1} rows in ${streamed} ms\n`);
await log.close();
