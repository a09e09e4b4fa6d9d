import { createRequire } from 'node:module';
import { openCampaigns, Table } from './in-process.js';
import { compare, scaled, scratchStore, totals } from './measure.js';

const require = createRequire(import.meta.url);
const { Master } = require('boardgame.io/master');
const { createMatch, ProcessGameConfig } = require('boardgame.io/internal');
const { Server } = require('boardgame.io/server');

const ROUNDS = 10;
const EACH = scaled(1000);
const MOVES = ROUNDS * EACH;

const game = ProcessGameConfig({
  name: 'duel',
  setup: () => ({ hp: [MOVES, MOVES] }),
  turn: { maxMoves: 1 },
  moves: { attack: ({ G, playerID }) => void G.hp[1 - playerID]-- },
});
const { db } = Server({ games: [game], origins: [] });
db.createMatch('match', createMatch({ game, numPlayers: 2 }));
const master = new Master(game, db, { send() {}, sendAll() {} });

async function boardgameMoves(round) {
  for (let move = round * EACH; move < (round + 1) * EACH; move++) {
    const playerID = String(move % 2);
    await master.onUpdate(
      { type: 'MAKE_MOVE', payload: { type: 'attack', args: [], playerID } },
      move,
      'match',
      playerID,
    );
  }
}

const campaigns = await openCampaigns(scratchStore());
const { log } = campaigns.host;
const tables = await Promise.all(Array.from({ length: 10 }, () => Table.open(campaigns)));
const commands = () => Promise.all(tables.map((table) => table.play(EACH)));

// The ceiling: as many appends of such records, with no token, validation, rules or answer.
const samples = await log.read((await (await Table.open(campaigns)).fill(200)).id, 0, 200);
async function appendTo(stream, round) {
  for (let revision = round * EACH; revision < (round + 1) * EACH; revision++)
    await log.append(stream, revision, [samples[revision % samples.length]]);
}
const appends = (round) => Promise.all(tables.map(({ id }) => appendTo(`beside-${id}`, round)));

const [moving, playing, appending] = await totals(ROUNDS, boardgameMoves, commands, appends);
const { hp } = db.fetch('match', { state: true }).state.G;
if (hp[0] + hp[1] !== MOVES) throw new Error('boardgame.io did not make every move.');

const [theirs, ours, ceiling] = [moving, playing / tables.length, appending / tables.length].map(
  (ms) => (1000 * MOVES) / ms,
);
compare("Durable commands in process, against boardgame.io's moves in memory", ours, theirs, 'a second', {
  atLeast: 3,
});
compare('Their durable appends alone, against the same', ceiling, theirs, 'a second');
await log.close();
