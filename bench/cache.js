// Compares the cache's estimate of a campaign with the heap that it really holds.
// Usage, after a build: node --expose-gc bench/cache.js
import { parseInput } from '../dist/engine/input/parse-input.js';
import { parseToken } from '../dist/campaigns/members/tokens.js';
import { weightOfParsed } from '../dist/campaigns/log/weight.js';
import { giveCommand } from '../dist/campaigns/play/commands.js';
import { rewriters, rewriteTimeline } from '../dist/campaigns/history/rewrites/rewrites.js';
import { openCampaigns } from './in-process.js';
import { scratchStore } from './measure.js';

const store = scratchStore();
const campaigns = await openCampaigns(store, { cacheBytes: 2 ** 30, snapshotRecords: 0 });
const { games, limits } = campaigns.host;
const inputs = new Map(games.commands);
const commandOf = (name, input) => ({ name, input: parseInput(inputs.get(name), input, limits) });
const attributes = { str: 12, dex: 12, con: 12, int: 12, wis: 12, cha: 12 };
const sheet = (more) => ({ name: 'Someone', attributes, combatRating: 2, maxHp: 3, sanity: 10, ...more });
const ids = (count) => Array.from({ length: count }, (_, index) => `c${index}`);
const tick = (table, key) => table.give('advanceTime', { minutes: 1 }, key && { key, request: key });

async function fights(table, fighters, count, turns) {
  const all = ids(fighters);
  for (const id of all) await table.give('createDicelessCharacter', sheet({ id, maxHp: 1000 }));
  const sides = ['red', 'blue'].map((name, side) => ({ name, fighters: all.filter((_, index) => index % 2 === side) }));
  for (const id of ids(count)) {
    await table.give('startFight', { id, sides });
    for (let turn = 0; turn < turns; turn++)
      for (const character of sides.flatMap((side) => side.fighters))
        await table.give('declare', { character, action: 'ATTACK', target: all[all.indexOf(character) ^ 1] });
    await table.give('endFight', { fight: id });
  }
}

const STORIES = {
  'Empty campaigns': () => undefined,
  Duels: (table) => fights(table, 2, 200, 3),
  'Fights that end at once': (table) => fights(table, 2, 500, 0),
  'Battles of 200': (table) => fights(table, 200, 2, 3),
  async 'Small entries, with idempotency keys'(table) {
    for (const id of ids(2000)) await tick(table, id.padEnd(36, '-'));
  },
  async Sheets(table) {
    for (const id of ids(1000)) await table.give('createDicelessCharacter', sheet({ id }));
  },
  async 'Sheets with long notes'(table) {
    for (const id of ids(50)) await table.give('createDicelessCharacter', sheet({ notes: id.padEnd(50_000, 'ж') }));
  },
  async Goons(table) {
    for (let count = 0; count < 20; count++)
      await table.give('createGoons', { count: 100, sheet: sheet({ maxHp: 1 }) });
  },
  async Undos(table) {
    for (let count = 0; count < 500; count++) {
      for (let twice = 0; twice < 2; twice++) await tick(table);
      await table.rewrite(rewriters.undo({ scope: 'ENTRY' }));
    }
  },
  async 'Retcons that insert sheets'(table) {
    const edits = Array(100).fill({ action: 'INSERT', command: commandOf('createDicelessCharacter', sheet()) });
    for (let count = 0; count < 10; count++) await table.rewrite(rewriters.retcon(edits));
  },
  async 'Deep retcons'(table) {
    for (let count = 0; count < 1000; count++) await tick(table);
    for (let count = 2; count < 32; count++)
      await table.rewrite(rewriters.retcon([{ action: 'STRIKE', entry: `e${count}` }]));
  },
};

function compare(story, real, estimate) {
  const kib = (bytes) => `${Math.round(bytes / 1024)} KiB`;
  console.log(`${story}: ${kib(real)} held, ${kib(estimate)} estimated, ${(estimate / real).toFixed(2)} times`);
}

function heap() {
  for (let times = 0; times < 3; times++) globalThis.gc();
  return process.memoryUsage().heapUsed;
}

// With no room for records, so that what is measured is the campaign alone.
const { cache, host } = await openCampaigns(store, { cacheBytes: 1, snapshotRecords: 0 });
const kept = [];
for (const [story, tell] of Object.entries(STORIES)) {
  const { id, token } = await campaigns.create({ name: story, ruleset: 'DICELESS', ownerName: 'GM' });
  const access = () => campaigns.access({ token: parseToken('annals', token) });
  await tell({
    give: async (name, input, once) => giveCommand(await access(), commandOf(name, input), once),
    rewrite: async (rewriter) => rewriteTimeline(await access(), rewriter, {}),
  });
  const load = () => cache.blank(id);
  await load().refresh();
  const before = heap();
  const loaded = Array.from({ length: story.startsWith('Empty') ? 1000 : 4 }, load);
  for (const campaign of loaded) await campaign.refresh();
  kept.push(loaded);
  const [real, estimate] = [(heap() - before) / loaded.length, loaded[0].weight];
  compare(story, real, estimate);
  if (story !== 'Duels') continue;

  const withoutRecords = heap();
  const records = await loaded[0].records.page(0, 10_000);
  kept.push(records);
  compare(
    'Their parsed records',
    heap() - withoutRecords,
    records.reduce((sum, one) => sum + weightOfParsed(one), 0),
  );
}
for (const { log } of [host, campaigns.host]) await log.close();
