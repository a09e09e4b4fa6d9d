// The dearest requests that the limits allow, against a heap of 1 GiB. A bystander in another campaign times its waits.
import { Buffer } from 'node:buffer';
import { once } from 'node:events';
import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { fetch } from 'undici';
import { WebSocket } from 'ws';
import { figure, row, scaled, scratchStore } from './measure.js';
import { start } from './over-http.js';

const ONLY = new RegExp(process.env.BENCH_ONLY ?? '');
const FEEDS = 500;
const NOTES = 'n'.repeat(50_000);
const SPELLS = ['DAMAGE', 'HEALING', 'WARDING', 'CHAOS', 'ILLUSION', 'DIVINATION', 'TRANSPORTATION', 'CHANNELING'];
const flags = ['--port', '0', '--store', scratchStore(), '--rate-limit', '0', '--limit', `feedsPerToken=${FEEDS}`];
const { url } = await start('--max-old-space-size=1024', 'dist/main.js', 'serve', ...flags);

async function send(path, body, token = '') {
  const headers = { authorization: `Bearer ${token}`, ...(body && { 'content-type': 'application/json' }) };
  const response = await fetch(url + path, { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) });
  const chunks = [];
  for await (const chunk of response.body) chunks.push(chunk);
  return { status: response.status, bytes: Buffer.concat(chunks) };
}

async function newTable(more) {
  const { id, token } = JSON.parse(
    (await send('/v1/campaigns', { name: 'Worst', ruleset: 'DICELESS', ...more })).bytes,
  );
  const path = `/v1/campaigns/${id}`;
  const ask = (route, body) => send(path + route, body, token);
  async function must(route, body) {
    const { status, bytes } = await ask(route, body);
    if (status >= 300) throw new Error(String(bytes));
    return JSON.parse(bytes);
  }
  const give = async (name, input) => (await must(`/commands/${name}`, input)).entry;
  return { path, token, ask, must, give, query: (query) => send('/graphql', { query }, token) };
}

const attributes = { str: 12, dex: 12, con: 12, int: 12, wis: 12, cha: 12 };
const sheet = (more) => ({ name: 'Goon', kind: 'NPC', attributes, combatRating: 2, maxHp: 3, sanity: 10, ...more });
const aliased = (count, field) => Array.from({ length: count }, (_, index) => `a${index}: ${field}`).join(' ');

/** A hundred against a hundred, who declare in any order. */
async function battle(more) {
  const table = await newTable();
  await table.give('setHouseRules', { declarationOrder: 'FREE' });
  const sides = [];
  for (const name of ['red', 'blue']) {
    const { events } = await table.give('createGoons', { count: 100, sheet: sheet(more) });
    sides.push({ name, fighters: events.map(({ character }) => character) });
  }
  await table.give('startFight', { id: 'f', sides });
  return { ...table, red: sides[0].fighters, blue: sides[1].fighters };
}

const bystander = await newTable();

/** `work` gives the answer. The waits are timed until it has. */
async function price(name, work) {
  let [isDone, longest] = [false, 0];
  const watching = (async () => {
    while (!isDone) {
      const sent = performance.now();
      await bystander.give('advanceTime', { minutes: 1 });
      longest = Math.max(longest, performance.now() - sent);
      await sleep(10);
    }
  })();
  const began = performance.now();
  const { status, bytes } = await work();
  const ms = performance.now() - began;
  isDone = true;
  await watching;
  const limit = /"limit":"(\w+)"/.exec(bytes.subarray(0, 2000))?.[1];
  if (!limit && (status >= 300 || bytes.subarray(0, 12).includes('"errors"'))) throw new Error(`${name}: ${bytes}`);
  const outcome = limit ? `\`${limit}\`` : `${figure(bytes.length / 1e6)} MB`;
  const result = `${outcome} in ${figure(ms / 1000)} s; others waited ${figure(longest)} ms`;
  row(name, result, '10 s; 250 ms', ms <= 10_000 && longest <= 250);
}

const STALLED_READERS = {
  async 'server-sent events'({ path, token }) {
    const request = get(`${url}${path}/feed`, { headers: { authorization: `Bearer ${token}` } });
    const [response] = await once(request, 'response');
    response.on('error', () => undefined);
    const arrived = async () => {
      for await (const chunk of response.iterator({ destroyOnReturn: false })) if (chunk.includes('data:')) return;
    };
    return { arrived, close: () => request.destroy() };
  },
  async WebSockets({ token }) {
    const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
    await once(socket, 'open');
    const say = (message) => socket.send(JSON.stringify(message));
    say({ type: 'connection_init', payload: { Authorization: `Bearer ${token}` } });
    await once(socket, 'message');
    const query = `subscription { feed { entry { input { createGoons { sheet { ${aliased(100, 'notes')} } } } } } }`;
    say({ id: '1', type: 'subscribe', payload: { query } });
    socket.pause();
    const arrived = () => {
      socket.resume();
      return once(socket, 'message');
    };
    return { arrived, close: () => socket.terminate() };
  },
};

const CASES = {
  async solver() {
    const table = await newTable();
    const ids = Array.from({ length: 12 }, (_, index) => `c${index}`);
    for (const id of ids) await table.give('createDicelessCharacter', sheet({ id, maxHp: 10_000 }));
    await price('A duel with 10,000 HP each', () => table.ask('/solver/duel?character=c0&opponent=c1'));
    await price('The pairings of twelve such', () => table.ask(`/solver/pairings?characters=${ids}`));
    for (const id of ['d0', 'd1']) await table.give('createDicelessCharacter', sheet({ id, maxHp: 300 }));
    await price('A duel with 300 HP each', () => table.ask('/solver/duel?character=d0&opponent=d1'));
  },
  async notes() {
    const table = await battle({ notes: NOTES });
    for (const character of table.red) await table.give('declare', { character, action: 'PASS' });
    await price('A replay of a fight of 200 with the longest notes', () => table.ask('/replay?fight=f'));
    await price('The same as first played', () => table.ask('/replay?fight=f&telling=AS_FIRST_PLAYED&last=100'));
    const notes = `... on DicelessCharacter { ${aliased(150, 'notes')} }`;
    await price('Their notes under 15,000 aliases', () =>
      table.query(`{ campaign { characters { nodes { ${notes} } } } }`),
    );
    const replays = aliased(1500, 'replay(last: 1) { nodes { entry { id } } }');
    await price('1,500 replays in one query', () => table.query(`{ campaign { ${replays} } }`));
    for (const route of ['/timeline', '/audit', '/narration', '/analytics/rows'])
      await price(`Their \`${route.slice(1)}\``, () => table.ask(route));
    await price('Their `rebuildProjections`', () => table.ask('/rebuild-projections', {}));
  },
  async casters() {
    const table = await battle({ magicalPotential: 3, majorSpells: SPELLS, combatSkills: ['ACROBATICS', 'DISENGAGE'] });
    await price('`prompts` for 200 casters', () => table.ask('/prompts'));
    await price('The options of one of them', () => table.ask(`/characters/${table.red[0]}/options`));
  },
  async feeds() {
    for (const [kind, open] of Object.entries(STALLED_READERS)) {
      const table = await newTable();
      const readers = [];
      while (readers.length < FEEDS) readers.push(await open(table));
      await sleep(200);
      await price(`An entry of 5 MB, to the last of ${FEEDS} stalled readers on ${kind}`, async () => {
        const arrival = readers.at(-1).arrived();
        const answer = await table.ask('/commands/createGoons', { count: 100, sheet: sheet({ notes: NOTES }) });
        await arrival;
        return answer;
      });
      for (const { close } of readers) close();
    }
  },
  async edits() {
    const table = await newTable();
    const inserting = (length, more) => {
      const command = { createGoons: { count: 100, sheet: sheet(more) } };
      return table.ask('/retcons', { reason: 'r', edits: Array(length).fill({ insert: { command } }), dryRun: true });
    };
    await price('A preview that inserts 49,900 goons', () => inserting(499));
    await price('A preview that inserts 1,900 goons with the longest notes', () => inserting(19, { notes: NOTES }));
  },
  async crowd() {
    const table = await newTable();
    const first = await table.give('createDicelessCharacter', sheet({ id: 'ann' }));
    const batches = scaled(499);
    const ids = [];
    for (let made = 0; made < batches; made++) {
      const { events } = await table.give('createGoons', { count: 100, sheet: sheet({ name: `G${made}` }) });
      ids.push(...events.map(({ character }) => character));
    }
    const crowd = `${figure(100 * batches)} characters`;
    const amend = { entry: first.id, command: { createDicelessCharacter: { ...first.input, maxHp: 4 } } };
    for (const route of ['/characters', '/characters/ann/explain/hp', '/analytics/characters'])
      await price(`\`${route.slice(1)}\` among ${crowd}`, () => table.ask(route));
    await price('A preview of a retcon before them all', () =>
      table.ask('/retcons', { reason: 'r', edits: [{ amend }], dryRun: true }),
    );
    await price('A preview of a rewind past them all', () => table.ask('/rewind', { to: first.id, dryRun: true }));
    const hazard = (characters) =>
      table.ask('/commands/testResistance', { characters, attribute: 'DEX', thresholds: [{ threshold: 20, hp: 1 }] });
    await price('A hazard for them all', () => hazard(ids));
    await price('A hazard for 1,000 of them', () => hazard(ids.slice(0, 1000)));
    await price('A rest for 1,000 of them', () =>
      table.ask('/commands/rest', { characters: ids.slice(0, 1000), hours: 8 }),
    );
    await price('Their `rebuildProjections`', () => table.ask('/rebuild-projections', {}));
  },
};

for (const [name, run] of Object.entries(CASES)) if (ONLY.test(name)) await run();
process.exit();
