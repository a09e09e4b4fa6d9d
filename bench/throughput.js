import { createRequire } from 'node:module';
import { openCampaigns, Table } from './in-process.js';
import { compare, scaled, scratchStore, time } from './measure.js';

const require = createRequire(import.meta.url);
const { Master } = require('boardgame.io/master');
const { createMatch, ProcessGameConfig } = require('boardgame.io/internal');
const { Server } = require('boardgame.io/server');

const ENTRIES = scaled(10_000);

async function boardgameMoves() {
  const game = ProcessGameConfig({
    name: 'duel',
    setup: () => ({ hp: [ENTRIES, ENTRIES] }),
    turn: { maxMoves: 1 },
    moves: { attack: ({ G, playerID }) => void G.hp[1 - playerID]-- },
  });
  const { db } = Server({ games: [game], origins: [] });
  db.createMatch('match', createMatch({ game, numPlayers: 2 }));
  const master = new Master(game, db, { send() {}, sendAll() {} });
  const elapsed = await time(async () => {
    for (let move = 0; move < ENTRIES; move++) {
      const playerID = String(move % 2);
      await master.onUpdate(
        { type: 'MAKE_MOVE', payload: { type: 'attack', args: [], playerID } },
        move,
        'match',
        playerID,
      );
    }
  });
  const { hp } = db.fetch('match', { state: true }).state.G;
  if (hp[0] + hp[1] !== ENTRIES) throw new Error('boardgame.io did not make every move.');
  return (1000 * ENTRIES) / elapsed;
}

const theirs = await boardgameMoves();
const campaigns = await openCampaigns(scratchStore());
const tables = await Promise.all(Array.from({ length: 10 }, () => Table.open(campaigns)));
const elapsed = await time(() => Promise.all(tables.map((table) => table.play(ENTRIES))));
compare(
  "Durable commands in process, against boardgame.io's moves in memory",
  (10_000 * ENTRIES) / elapsed,
  theirs,
  'a second',
  { atLeast: 5 },
);

// The ceiling: as many appends of such records, with no token, validation, rules or answer.
const { log } = campaigns.host;
const records = await log.read(tables[0].id, 0, 200);
async function appendOnly(stream) {
  for (let revision = 0; revision < ENTRIES; revision++)
    await log.append(stream, revision, [records[revision % records.length]]);
}
const appending = await time(() => Promise.all(tables.map(({ id }) => appendOnly(`copy-${id}`))));
compare('Their durable appends alone, against the same', (10_000 * ENTRIES) / appending, theirs, 'a second');
await log.close();
