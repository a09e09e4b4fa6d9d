import { existsSync } from 'node:fs';
import { parseToken } from '../../src/campaigns/members/tokens.js';
import { KurrentDbDouble } from '../store/kurrentdb-double.js';
import { readAll, records, useLogs } from '../store/logs.js';
import { annals, scratchFolder, scratchStore } from '../support/process.js';
import { openCampaigns } from '../support/service.js';

const open = useLogs();
const copy = (from, to) => annals(['copy', to, '--store', from]);

const server = new KurrentDbDouble();
beforeAll(() => server.start());
afterAll(() => server.stop());

test('a copy holds every record to the letter, its tokens work, and a second run catches up', async () => {
  const store = scratchStore();
  const [from, to] = [await open(store), await open(server.address)];
  const { campaigns } = await openCampaigns({ log: from });
  const { id, token } = await campaigns.create({ name: 'Moved', ruleset: 'DICELESS', ownerName: 'GM' });
  await from.append('long', 0, records(1200));
  expect(await copy(store, server.address)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Copied 1,?201 records of 2 campaigns from/),
  });

  await from.append('long', 1200, records(3));
  expect((await copy(store, server.address)).stdout).toMatch(/^Copied 3 records of 2 campaigns/);
  for (const stream of [id, 'long']) expect(await readAll(to, stream)).toEqual(await readAll(from, stream));
  const moved = await openCampaigns({ log: to });
  expect((await moved.campaigns.access({ token: parseToken('annals', token) })).aggregate.name).toBe('Moved');
});

test('a campaign that has gone its own way in the target is left alone, and the rest are copied', async () => {
  const [source, target] = [scratchStore(), scratchStore()];
  const [from, to] = [await open(source), await open(target)];
  for (const stream of ['a', 'b']) await from.append(stream, 0, records(2));
  for (const stream of ['a', 'c']) await to.append(stream, 0, records(1));
  expect(await copy(source, target)).toEqual({
    code: 1,
    stdout: `Copied 2 records of 1 campaign from ${source} to ${target}.\n`,
    stderr:
      'Campaign a was not copied: the target has records of it that the source lacks.\nCampaign c is only in the target, and stays.\n',
  });
  expect([await to.head('a'), await to.head('b')]).toEqual([1, 2]);
});

test('a source that is not there is refused, and not created', async () => {
  const file = `${scratchFolder()}/typo.db`;
  expect(await copy(`sqlite:${file}`, scratchStore())).toMatchObject({
    code: 1,
    stderr: `annals: There is no store at sqlite:${file}.\n`,
  });
  expect(existsSync(file)).toBe(false);
});
