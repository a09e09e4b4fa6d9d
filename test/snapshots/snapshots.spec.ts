import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { driftOfSnapshot } from '../../src/campaigns/history/verify.js';
import * as naming from '../../src/campaigns/snapshots/code-name.js';
import { STRIDE } from '../../src/engine/timeline/checkpoints.js';
import { openDatabase } from '../../src/store/sqlite/database.js';
import { rewindSql } from '../store/logs.js';
import { eventually } from '../support/eventually.js';
import { Table } from './table.js';

const OFF = { snapshotRecords: 0 };
let [table, folder, db] = [];

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'annals-snapshots-'));
  table = await Table.open(60, { store: `sqlite:${folder}/annals.db` });
  db = openDatabase(`${folder}/annals.db`, 5000);
});

afterEach(async () => {
  jest.restoreAllMocks();
  db.close();
  await table.close();
  rmSync(folder, { recursive: true });
});

const everything = async () => [
  await table.call('characters'),
  await table.call('fights'),
  await table.call('members'),
];
const parts = () => db.prepare('SELECT count(*) FROM snapshots').pluck().get();

it('A campaign opens from the snapshot that a stopping service left, and the records after it', async () => {
  await table.restart();
  await table.play(5);
  const before = await everything();
  await table.restart();
  // The record that issued the token, the one that the snapshot follows, and five more.
  expect((await table.counting('campaign'))[1]).toBe(7);
  expect([await everything(), table.notes]).toEqual([before, ['read']]);
});

it('A snapshot is taken once the table is quiet, and no command waits for it', async () => {
  let letThrough;
  const [gate, { put }] = [new Promise((resolve) => (letThrough = resolve)), table.store.snapshots];
  const putting = jest
    .spyOn(table.store.snapshots, 'put')
    .mockImplementation((...args) => gate.then(() => put(...args)));
  await eventually(() => expect(putting).toHaveBeenCalled());
  await table.play(3);
  letThrough();
  await eventually(() => expect(table.notes).toEqual(['written']));
});

it('A campaign that makes room for another leaves a snapshot', async () => {
  await table.restart({ cacheBytes: 1 }, async () => table.store.snapshots.put(table.id, 0, Buffer.from('null')));
  await table.call('campaign');
  await table.call('createCampaign', { name: 'Other', ruleset: 'DICELESS' });
  await table.campaigns.cache.schedule.flush();
  await table.call('campaign');
  expect(table.notes).toEqual(['written', 'read']);
});

it('An idempotency key and a revoked token are remembered through a snapshot', async () => {
  const once = () => table.call('advanceTime', { hours: 1 }, { idempotencyKey: 'once' });
  await table.play(9);
  const { id, token } = await table.call('addMember', { name: 'Gone', role: 'PLAYER' });
  await table.call('revokeMember', { id });
  const first = await once();
  await table.restart();
  expect([await once(), table.notes]).toEqual([first, ['read']]);
  await expect(table.call('campaign', {}, { token })).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
});

describe('A snapshot is passed over, and taken anew, if', () => {
  const sql = (statement) => async () => db.exec(statement);
  const relabel = (from, to) => async () => {
    const label = Buffer.from(await table.store.snapshots.get(table.id, 0)).toString();
    db.prepare('UPDATE snapshots SET bytes = ? WHERE part = 0').run(Buffer.from(label.replace(from, to)));
  };

  test.each([
    ['it is not whole', sql('DELETE FROM snapshots WHERE part = 1')],
    ['its checksum is wrong', sql('UPDATE snapshots SET bytes = substr(bytes, 2) WHERE part = 1')],
    ['its checksum is wrong', relabel('"revision":61', '"revision":60')],
    ['its label is damaged', sql('UPDATE snapshots SET bytes = substr(bytes, 1, 40) WHERE part = 0')],
    ["it is another campaign's", relabel('"campaign":"', '"campaign":"x')],
    ['other code folded it', async () => jest.spyOn(naming, 'nameCodeOf').mockReturnValue('the next release')],
  ])('%s', async (reason, damage) => {
    const before = await everything();
    await table.restart({}, damage);
    expect([await everything(), table.notes]).toEqual([before, [reason]]);
    await table.restart();
    expect([await everything(), table.notes]).toEqual([before, ['read']]);
  });

  test.each([0, 2])('the store lost the record that it follows, and has taken %i in its place', async (refilled) => {
    await table.restart(OFF, async () => db.exec(rewindSql('', table.id, 60)));
    for (let count = 0; count < refilled; count++) await table.call('narrate', { kind: 'NOTE', text: 'Instead' });
    const before = await everything();
    await table.restart();
    expect([await everything(), table.notes]).toEqual([before, ['the store lacks the record 61 that it follows']]);
  });
});

it('Dropping every snapshot loses nothing, even while the service runs, and none is in an export', async () => {
  const before = [await everything(), await table.call('export')];
  await table.restart();
  expect([await everything(), await table.call('export')]).toEqual(before);
  db.exec('DROP TABLE snapshots');
  table.campaigns.cache.drop(table.id);
  expect([await everything(), await table.call('export')]).toEqual(before);
  await table.restart();
  expect(parts()).toBe(2);
});

it('A snapshot goes with its campaign', async () => {
  await table.restart();
  expect(parts()).toBe(2);
  await table.campaigns.delete(await table.access());
  expect(parts()).toBe(0);
});

it('The snapshot of a campaign that an earlier release deleted goes at the next start', async () => {
  await table.restart();
  db.exec('DELETE FROM records; UPDATE streams SET deleted = TRUE, revision = 0');
  const other = await Table.open(0, { store: `sqlite:${folder}/annals.db` });
  await eventually(() => expect(parts()).toBe(0));
  await other.close();
});

it('A log that has no shelf, or one that fails, is served all the same', async () => {
  const before = await everything();
  await table.app.close();
  const down = () => Promise.reject(new Error('down'));
  for (const [snapshots, notes] of [
    [undefined, []],
    [{ put: down, get: down }, ['down', 'down']],
  ]) {
    await table.start({}, Object.create(table.store, { snapshots: { value: snapshots } }));
    expect(await everything()).toEqual(before);
    await table.campaigns.cache.schedule.flush();
    expect([table.notes, table.faults]).toEqual([notes, []]);
    await table.app.close();
  }
  await table.start();
});

it('Verifying and rebuilding find a snapshot that is whole and yet wrong, and rebuilding does away with it', async () => {
  const before = await everything();
  const verified = async () => {
    const folded = table.campaigns.cache.blank(table.id);
    await folded.refresh();
    return driftOfSnapshot(table.campaigns.cache, folded);
  };
  await table.campaigns.cache.schedule.flush();
  expect(await verified()).toEqual([]);
  const { campaign, aggregate } = await table.access();
  aggregate.history.timeline.state.clock++;
  await table.campaigns.cache.snapshots.take(campaign);
  await table.restart();
  expect(await verified()).toEqual(['STATE']);
  expect(await table.call('rebuildProjections')).toMatchObject({ differed: true, differences: ['STATE'] });
  expect(await everything()).toEqual(before);
  await table.restart();
  expect([await verified(), table.notes]).toEqual([[], ['read']]);
});

it('Analytics go on after a restart from what they had counted, and count again what a retcon changed', async () => {
  const asked = [['characterStats'], ['series'], ['memberStats'], ['skillStats', { telling: 'AS_FIRST_PLAYED' }]];
  const all = async () => {
    const answers = [];
    for (const [name, input] of asked) answers.push(await table.counting(name, input));
    return [answers.map(([answer]) => answer), answers.map(([, records]) => records)];
  };
  await table.play(140);
  await all();
  await table.restart();
  await table.play(2);
  // This snapshot carries on what nobody has asked for since the last.
  await table.campaigns.cache.snapshots.take((await table.access()).campaign);
  for (const change of [undefined, { combatRating: 2 }]) {
    await table.restart();
    await (change ? table.retconDeeply(change) : table.call('campaign'));
    const [resumed, recordsRead] = await all();
    if (!change) expect(Math.max(...recordsRead)).toBeLessThan(STRIDE);
    await table.restart(OFF);
    expect(resumed).toEqual((await all())[0]);
  }
});
