import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { Limits } from '../../src/engine/limits.js';
import { jsonLines } from '../../src/campaigns/transfer/lines.js';
import { amend, Client } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
let gm, player, lines;

beforeAll(async () => {
  gm = await service.newCampaign({ name: 'Ysé’s 龍' });
  player = await gm.join('PLAYER');
  await gm.duel({ combatSkills: ['DIRTY_TRICK'] }, { owner: player.member });
  const opening = await gm.with({ 'Idempotency-Key': 'a private key' }).attack('ann', 'bob');
  await gm.attack('bob', 'ann');
  await gm.retcon([amend(opening, { skill: 'DIRTY_TRICK' })]);
  await gm.trade();
  const response = await fetch(`${service.url}/v1/campaigns/${gm.id}/export`, {
    headers: { authorization: `Bearer ${gm.token}` },
  });
  lines = (await response.text()).trimEnd().split('\n');
});

async function upload(body, type = 'application/x-ndjson') {
  const response = await fetch(`${service.url}/v1/campaigns/import`, {
    method: 'POST',
    body,
    headers: { 'content-type': type },
  });
  return response.json();
}

/** The export with one line changed, and a footer that agrees, so that only validation can tell. */
function tampered(number, change) {
  const body = lines
    .slice(0, -1)
    .map((line, index) => `${index + 1 === number ? change(line) : line}\n`)
    .join('');
  return body + JSON.stringify({ type: 'End', records: 10, sha256: createHash('sha256').update(body).digest('hex') });
}

test('an export is a header, a line for each revision, and a count with a checksum, and has no credentials', () => {
  expect(JSON.parse(lines[0])).toEqual({
    type: 'AnnalsExport',
    version: 1,
    name: 'Ysé’s 龍',
    ruleset: 'DICELESS',
    records: 10,
  });
  expect(lines.join('\n')).toBe(tampered(0));
  expect(lines.join('\n')).not.toMatch(/credentials|hash|secret|a private key/);
});

test.each([
  ['as it is', (text) => text],
  ['with CRLF, a byte-order mark and blank lines', (text) => `\ufeff${text.replaceAll('\n', '\r\n\r\n')}`],
  ['as UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['with other spacing', (text) => text.replaceAll('":', '": ')],
])('it is imported %s, with its history and its members, who have no tokens', async (_how, saved) => {
  const copy = new Client(service.url, await upload(saved(`${lines.join('\n')}\n`), 'application/json'));
  expect(await copy.all('/timeline')).toEqual(await gm.all('/timeline'));
  expect((await copy.all('/audit')).slice(0, -1)).toEqual(await gm.all('/audit'));
  expect((await copy.all('/members')).map(({ id, hasToken }) => [id, hasToken])).toEqual([
    [gm.member, true],
    [player.member, false],
  ]);
  expect((await new Client(service.url, { id: copy.id, token: player.token }).send('GET', '')).ok).toBe(false);
  await copy.post('/retcons/r8/revert', { reason: 'Only in the copy' });
  expect([await copy.standing('bob'), await gm.standing('bob')]).toEqual(['0/3', '1/2']);
});

test.each([
  ['is empty', () => '', 'The export is empty.'],
  ['is something else', () => '{"name": "x"}', 'Line 1: it is not the header of an Annals export.'],
  [
    'is from a later release',
    () => tampered(1, (line) => line.replace('"version":1', '"version":2')),
    'Line 1: the export is of version 2, and this release reads version 1.',
  ],
  [
    'is cut short',
    () => lines.slice(0, -2).join('\n'),
    'The export is cut short: line 10 is its last, and is not its footer.',
  ],
  [
    'has a broken line',
    () => tampered(4, (line) => line.slice(0, 50)),
    'Line 4 is not JSON. An export has one JSON object on each line.',
  ],
  ['lacks a line', () => lines.toSpliced(6, 1).join('\n'), 'Line 7: it is revision 7, where 6 should be.'],
  [
    'was changed',
    () => lines.join('\n').replace('"ownerName":"GM"', '"ownerName":"Me"'),
    'Line 12: the checksum is wrong, so the export was changed or damaged.',
  ],
  [
    'goes on after its end',
    () => [...lines, lines[1]].join('\n'),
    'Line 13: there is more after the end of the export.',
  ],
  [
    'has a bad input',
    () => tampered(4, (line) => line.replace('"combatRating":2', '"combatRating":9')),
    'Line 4: createDicelessCharacter.combatRating must not be greater than 3.',
  ],
  [
    'has a character without an id',
    () => tampered(4, (line) => line.replace('"id":"ann",', '')),
    'Line 4: createDicelessCharacter.id is required.',
  ],
  [
    'has a bad event',
    () => tampered(8, (line) => line.replace('"guard":1', '"guard":"1"')),
    'Line 8: HitLanded.guard: Invalid input: expected number, received string.',
  ],
  [
    'has an unknown event',
    () => tampered(7, (line) => line.replace('Declared', 'Sneezed')),
    'Line 7: There is no event of type Sneezed.',
  ],
  [
    'has an event about nobody',
    () => tampered(6, (line) => line.replace('"character":"bob"', '"character":"eve"')),
    'Line 6: "eve" is not in the register.',
  ],
  [
    'edits what is not there',
    () => tampered(9, (line) => line.replace('"splices":[[3', '"splices":[[30')),
    'Line 9: A rewrite names positions that the timeline does not have.',
  ],
  [
    'has ill-formed text',
    () => tampered(3, (line) => line.replace('"player"', '"\\ud800"')),
    'Line 3: name: it has NUL or ill-formed Unicode in it.',
  ],
  [
    'was saved as Latin-1',
    () => Buffer.from(tampered(3, (line) => line.replace('player', 'Zoë')).replaceAll('Ysé’s 龍', 'Y'), 'latin1'),
    'Line 3 is not UTF-8. The export was damaged, compressed or saved in another encoding.',
  ],
  [
    'has an entry by a stranger',
    () => tampered(7, (line) => line.replace('"author":"m1"', '"author":"m9"')),
    'Line 7: there is no member m9.',
  ],
  [
    'puts entries out of order',
    () => tampered(9, (line) => line.replace('"id":"e7"', '"id":"e5-8-0"')),
    'Line 9: it puts the entry e5-8-0 out of order.',
  ],
  [
    'reverts nothing',
    () => tampered(9, (line) => line.replace('"RETCON"', '"REVERT"')),
    'Line 9: it reverts no earlier retcon.',
  ],
  [
    'redoes what was not undone',
    () => tampered(9, (line) => line.replace('"RETCON"', '"REDO","restores":5')),
    'Line 9: it does not restore the revision that a redo would.',
  ],
  [
    'revokes its owner',
    () => tampered(3, (line) => line.replace(/"type".*/, '"type":"TokenRevoked","member":"m1"}')),
    'Line 3: it leaves an owner who is revoked, or is no GM.',
  ],
])('an export that %s is refused, and leaves nothing behind', async (_how, make, detail) => {
  const { log } = service.campaigns.host;
  const before = await log.list();
  expect(await upload(make())).toMatchObject({ status: 400, detail });
  expect(await log.list()).toEqual(before);
});

test('it is read the same in chunks of any size, and a fault gives its line as a number', async () => {
  const text = `${lines.join('\n')}\n`;
  for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text}`, 'utf16le')]) {
    const read = [];
    const oneByOne = Readable.from(Array.from(bytes, (byte) => Buffer.of(byte)));
    for await (const [value] of jsonLines(oneByOne, new Limits())) read.push(JSON.stringify(value));
    expect(read).toEqual(lines);
  }
  expect((await upload(lines.toSpliced(6, 1).join('\n'))).line).toBe(7);
});

test('a copy tells a member who was revoked from one who only lacks a token', async () => {
  const owner = await service.newCampaign();
  const [, banned] = [await owner.join('PLAYER'), await owner.join('PLAYER')];
  await owner.send('DELETE', `/members/${banned.member}`);
  const members = await new Client(service.url, await owner.post('/forks')).all('/members');
  expect(members.map(({ hasToken, isRevoked }) => [hasToken, isRevoked])).toEqual([
    [true, false],
    [false, false],
    [false, true],
  ]);
});

test('an entry that an import pins to a turn out of reach goes void in a retcon', async () => {
  const forged = tampered(11, (line) => line.replace('"turn":2}', '"turn":1000000000}'));
  const copy = new Client(service.url, await upload(forged));
  const { changes } = await copy.retcon([{ strike: { entry: 'e9' } }], { dryRun: true });
  expect(changes.entries.at(-1).after.voidReason.message).toBe('Too much would have had to happen first.');
});

test.each([
  ['lacks', ''],
  ['has null for', '"combatSkills":null,'],
])('an input that %s a field is given its default, and a retcon resolves it', async (_how, instead) => {
  const edited = tampered(5, (line) => line.replace('"combatSkills":[],', instead));
  expect(edited).not.toBe(tampered(0));
  const copy = new Client(service.url, await upload(edited));
  expect(await copy.all('/timeline')).toEqual(await gm.all('/timeline'));
  const [first] = await copy.all('/timeline');
  expect((await copy.retcon([amend(first, { name: 'Anna' })])).conflicts).toEqual([]);
});

test('GraphQL exports and imports the same text', async () => {
  const { campaign } = await gm.query('{ campaign { export } }');
  const { importCampaign } = await gm.query(
    'mutation ($export: String!) { importCampaign(input: {export: $export}) { id token } }',
    campaign,
  );
  expect([campaign.export, await new Client(service.url, importCampaign).standing('bob')]).toEqual([
    `${lines.join('\n')}\n`,
    '1/2',
  ]);
});

test('a fork begins at any entry, and goes its own way', async () => {
  const fork = new Client(service.url, await gm.post('/forks', { at: 'e7', name: 'What if' }));
  expect([await fork.get(''), await fork.all('/timeline')]).toMatchObject([
    { name: 'What if', canRedo: false },
    (await gm.all('/timeline')).slice(0, 5),
  ]);
  await fork.do('endFight', { fight: 'f' });
  expect([(await gm.get('/fights/f')).phase, await gm.revision()]).toEqual(['DECLARING', 10]);
});
