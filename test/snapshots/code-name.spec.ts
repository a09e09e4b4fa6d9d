import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { runInThisContext } from 'node:vm';
import { nameCodeOf } from '../../src/campaigns/snapshots/code-name.js';
import { builtInGames, defineGame, Input } from '../../src/index.js';

@Input('Nothing more.')
class Sheet {}

let folder;
const write = (path, text) => {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
};

/** As the file game/src/index.js would define it, with nothing else on the stack. */
function defined(more = {}) {
  const definition = { id: 'OUTSIDE', rules: {}, sheet: Sheet, events: [], commands: {}, ...more };
  const filename = join(folder, 'game/src/index.js');
  return runInThisContext('async (define, definition) => { await null; return define(definition); }', { filename })(
    defineGame,
    definition,
  );
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'annals game (1)-'));
  write('game/package.json', '{"dependencies":{"dice":"1","house":"1","missing":"1"}}');
  write('game/lib/heal.js', 'one');
  write('game/node_modules/dice/package.json', '{"version":"1.0.0","dependencies":{"odds":"1"}}');
  write('game/node_modules/odds/package.json', '{"version":"1.0.0"}');
  write('house/package.json', '{}');
  write('house/index.js', 'one');
  symlinkSync(join(folder, 'house'), join(folder, 'game/node_modules/house'));
});
afterEach(() => rmSync(folder, { recursive: true }));

it("An outside game's code has the same name at each start, whatever else is in its folder", async () => {
  const name = nameCodeOf(await defined());
  write('game/data/annals.db', 'play');
  expect(nameCodeOf(await defined())).toBe(name);
});

it.each([
  ['a file of its package', 'game/lib/heal.js', 'two'],
  ['a table that it may read', 'game/weapons.json', '[]'],
  ['the version of what a dependency depends on', 'game/node_modules/odds/package.json', '{"version":"1.0.1"}'],
  ['a file of a linked package', 'house/index.js', 'two'],
])('It has another name after a change to %s', async (_, path, text) => {
  const name = nameCodeOf(await defined());
  write(path, text);
  expect(nameCodeOf(await defined())).not.toBe(name);
});

it('It has another name with another version or initial state, and so has each built-in game', async () => {
  const games = [...builtInGames];
  for (const more of [
    {},
    { version: 2 },
    { play: { a: { b: { c: { gold: 1 } } } } },
    { play: { a: { b: { c: { gold: 2 } } } } },
  ])
    games.push(await defined(more));
  expect(new Set(games.map(nameCodeOf)).size).toBe(games.length);
});

it('A game that was changed after its definition has no name', async () => {
  for (const game of [await defined(), builtInGames[0]])
    expect(() => nameCodeOf({ ...game })).toThrow('it is not the very value that defineGame gave');
});
