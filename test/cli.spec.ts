import { openDatabase } from '../src/store/sqlite/database.js';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from './support/client.js';
import { annals, scratchFolder, scratchStore, serve } from './support/process.js';

test('annals says its version and its commands', async () => {
  expect((await annals(['--version'])).stdout).toBe(`${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`);
  expect((await annals(['--help'])).stdout).toMatch(/serve[^]*export[^]*import[^]*verify/);
});

test('it will not listen beyond loopback without an admin key', async () => {
  expect(await annals(['serve', '--store', scratchStore()], { env: { ANNALS_HOST: '0.0.0.0' } })).toEqual({
    code: 1,
    stdout: '',
    stderr:
      'annals: Listening on "0.0.0.0" would let anyone create campaigns. Set ANNALS_ADMIN_KEY, or listen on 127.0.0.1.\n',
  });
});

test.each(['verify', 'export any'])('%s refuses a store that is not there, and creates none', async (command) => {
  const store = scratchStore();
  const { code, stderr } = await annals([...command.split(' '), '--store', store]);
  expect([code, stderr]).toEqual([1, `annals: There is no store at ${store}.\n`]);
  expect(existsSync(store.replace('sqlite:', ''))).toBe(false);
});

test('an origin is allowed as a browser spells it', async () => {
  const service = await serve('sqlite::memory:', ['--cors', 'https://Guild.example:443/']);
  const { headers } = await fetch(`${service.url}/health/ready`, { headers: { origin: 'https://guild.example' } });
  expect(headers.get('access-control-allow-origin')).toBe('https://guild.example');
  await service.stop();
});

test('only a limit that is off at 0 can be set to 0', async () => {
  const service = await serve('sqlite::memory:', ['--limit', 'snapshotRecords=0,rateLimit=0']);
  expect((await fetch(`${service.url}/health/ready`)).status).toBe(200);
  await service.stop();
  expect(await annals(['serve', '--limit', 'entries=0'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('It must be a whole number, 1 or more.'),
  });
});

test('the demo is played, exported to a file, imported into another store and verified', async () => {
  const [store, elsewhere, file] = [scratchStore(), scratchStore(), join(scratchFolder(), 'demo.ndjson')];
  const demo = await serve(store, ['--demo']);
  while (!demo.output.stdout.includes('Headers')) await sleep(20);
  const [token, id] = /annals\.(\w+)\.\S+/.exec(demo.output.stdout);
  const gm = new Client(demo.url, { id, token });
  const records = await gm.revision();
  expect((await gm.all('/fights'))[0]).toMatchObject({ phase: 'OVER', winner: 'the party' });

  expect(await annals(['export', id, file, '--store', store])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining(`Exported ${records} of ${records} records.`),
  });
  expect(await annals(['export', id, file, '--store', store])).toMatchObject({
    code: 1,
    stderr: `annals: ${file} already exists.\n`,
  });
  await demo.stop();
  const imported = JSON.parse((await annals(['import', '--store', elsewhere], { input: readFileSync(file) })).stdout);
  expect(await annals(['verify', '--store', elsewhere])).toMatchObject({
    code: 0,
    stdout: `${imported.id} "The Drowned Bell", ${records + 1} records: ok\n1 campaign checked, 0 with something to look at.\n`,
  });

  const database = openDatabase(elsewhere.replace('sqlite:', ''));
  database.exec(
    `UPDATE records SET data = replace(data, '"SanityLost","rule":"sanity.horror"', '"SanityLost","rule":"gm.ruling"')`,
  );
  database.close();
  expect(await annals(['verify', '--store', elsewhere])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/would resolve these entries differently: e\d+(, e\d+)*\n/),
  });
});

test('an import that a crash cut short is found by verify and discarded, and a whole campaign is not', async () => {
  const store = scratchStore();
  const service = await serve(store);
  const gm = await Client.create(service.url);
  await gm.add('ann');
  const { id } = await gm.post('/forks');
  await service.stop();
  const database = openDatabase(store.replace('sqlite:', ''));
  database.exec('DELETE FROM records WHERE revision = 3; UPDATE streams SET revision = 2');
  database.close();

  const run = (...args) => annals([...args, '--store', store]);
  expect(await run('verify', id)).toMatchObject({ code: 1, stdout: expect.stringContaining('annals discard') });
  expect((await run('discard', gm.id)).stderr).toBe(
    `annals: Campaign ${gm.id} is whole, so only its owner can delete it.\n`,
  );
  expect((await run('discard', id)).stdout).toBe(`Discarded ${id}.\n`);
  expect(await run('verify')).toMatchObject({ code: 0, stdout: expect.stringContaining('1 campaign checked') });
});
