import { useService } from '../support/service.js';

const service = useService();
const edit = (revision, notes, more = '') => [
  'POST',
  `/commands/editSheet?expectedRevision=${revision}${more}`,
  { character: 'ann', notes },
];
let gm;

beforeEach(async () => {
  gm = await service.newCampaign();
  await gm.add('ann');
});

test('of two editors who saw the same revision, one is refused', async () => {
  const answers = await Promise.all(['Mine', 'Yours'].map((notes) => gm.send(...edit(2, notes))));
  const [won, lost] = answers.sort((a, b) => a.status - b.status);
  expect(lost.body).toMatchObject({ status: 409, code: 'STALE_REVISION', field: 'expectedRevision' });
  expect((await gm.get('/characters/ann')).notes).toBe(won.body.entry.input.notes);
});

test('a retry of a command that landed gets its first answer, although the log has moved on', async () => {
  const once = gm.with({ 'Idempotency-Key': 'once' });
  const first = await once.send(...edit(2, 'Mine')).expect(200);
  await gm.do('advanceTime', { minutes: 1 });
  for (const revision of [2, 4]) expect((await once.send(...edit(revision, 'Mine'))).body).toEqual(first.body);
  expect(await gm.revision()).toBe(4);
});

test('a dry run is held to it too', async () => {
  expect((await gm.refused(...edit(1, 'Mine', '&dryRun=true'))).code).toBe('STALE_REVISION');
  await gm.send(...edit(2, 'Mine', '&dryRun=true')).expect(200);
});

test.each(['', 'soon', '-1', '1.5', '2&expectedRevision=2'])('%j is no revision', async (given) => {
  expect(await gm.refused(...edit(given, 'Mine'))).toMatchObject({ status: 400, field: 'expectedRevision' });
});

test('in GraphQL it is an argument, and a stale one is a user error', async () => {
  const mutation = `mutation ($seen: Int) {
    editSheet(input: { character: "ann", notes: "Mine" }, expectedRevision: $seen) { revision userErrors { code } } }`;
  const answers = [];
  for (const seen of [2, 2, null]) answers.push((await gm.query(mutation, { seen })).editSheet);
  expect(answers).toEqual([
    { revision: 3, userErrors: [] },
    { revision: null, userErrors: [{ code: 'STALE_REVISION' }] },
    { revision: 4, userErrors: [] },
  ]);
});
