import { amend, Client, strike } from '../support/client.js';
import { useService } from '../support/service.js';
import { feedItemAt } from '../../src/campaigns/feeds/feed-item.js';
import { requestBy } from '../support/in-process.js';

const service = useService();
const terms = { reason: 'She whined', publicNote: 'Miscopied' };
const notesFor = async (member) => (await member.all('/timeline')).map(({ publicNote }) => publicNote);
const revert = (gm, { id }, more) => gm.post(`/retcons/${id}/revert`, { reason: 'After all', ...more });
const feedItemFor = async ({ token }, revision) =>
  feedItemAt(await requestBy(service.campaigns, token).access(), revision);

/** Ann, a test that she passes with STR 12, and Bob. */
async function afterATest() {
  const gm = await service.newCampaign();
  const player = await gm.join('PLAYER');
  const ann = await gm.add('ann');
  const test = await gm.do('testAttribute', { character: 'ann', attribute: 'STR', threshold: 12 });
  await gm.add('bob');
  const weaken = (more) => gm.retcon([amend(ann, { attributes: { ...ann.input.attributes, str: 8 } })], more);
  return { gm, player, ann, test, weaken };
}

test('a public note is on the entries that were amended or resolved differently, while its retcon stands', async () => {
  const { gm, player, weaken } = await afterATest();
  const retcon = await weaken(terms);
  expect(await notesFor(player)).toEqual(['Miscopied', 'Miscopied', null]);
  expect(JSON.stringify([await player.all('/timeline'), await feedItemFor(player, retcon.revision)])).not.toMatch(
    'whined',
  );
  const reverted = await revert(gm, retcon);
  expect(await notesFor(player)).toEqual([null, null, null]);
  await revert(gm, reverted);
  expect(await notesFor(player)).toEqual(['Miscopied', 'Miscopied', null]);
});

test('a note outlasts later retcons of the same entry that have none', async () => {
  const { gm, player, test, weaken } = await afterATest();
  await weaken(terms);
  await gm.retcon([amend(test, { task: 'The door' })]);
  await revert(gm, await gm.retcon([strike(test)]));
  expect(await notesFor(player)).toEqual(['Miscopied', 'Miscopied', null]);
});

test("a restore's note takes the place of those of the retcons that it takes back, as the audit says", async () => {
  const { gm, player, weaken } = await afterATest();
  const { revision } = await weaken(terms);
  const { id } = await gm.post('/restore', { revision: revision - 1, reason: 'No', publicNote: 'As it was' });
  expect(await notesFor(gm)).toEqual(['As it was', 'As it was', null]);
  expect(await notesFor(player)).toEqual([null, 'As it was', null]);
  expect(await gm.all('/retcons')).toMatchObject([
    { isReverted: true, revertedBy: id, publicNote: 'Miscopied' },
    { isReverted: false, restores: revision - 1 },
  ]);
  await revert(gm, { id });
  expect((await gm.all('/retcons')).map(({ isReverted }) => isReverted)).toEqual([false, true, false]);
});

test('a note is not on an entry that changed only in secret, but is in the feed all the same', async () => {
  const gm = await service.newCampaign();
  const player = await gm.join('PLAYER');
  await gm.add('ogre', { kind: 'NPC' });
  const edit = await gm.do('editSheet', { character: 'ogre', sanity: 1 });
  await gm.do('loseSanity', { characters: ['ogre'], points: 2 });
  const { revision } = await gm.retcon([strike(edit)], terms);
  expect([await notesFor(gm), await notesFor(player)]).toEqual([
    [null, 'Miscopied'],
    [null, null],
  ]);
  expect(await feedItemFor(player, revision)).toMatchObject({ kind: 'RETCON', publicNote: 'Miscopied', changes: [] });
});

test('a narration tells a note once, as text', async () => {
  const { player, weaken } = await afterATest();
  await weaken({ publicNote: '**Sorry** @all' });
  const { text } = await player.get('/narration?format=MARKDOWN');
  expect(text.match(/Retconned.*/g)).toEqual(['Retconned: “\\*\\*Sorry\\*\\* @\u2060all”.']);
});

test('a note survives export and import', async () => {
  const { gm, weaken } = await afterATest();
  await weaken(terms);
  const exported = await fetch(`${gm.url}/v1/campaigns/${gm.id}/export`, {
    headers: { authorization: `Bearer ${gm.token}` },
  });
  const { body } = await gm
    .request('POST', '/v1/campaigns/import')
    .type('application/x-ndjson')
    .send(await exported.text());
  expect(await notesFor(new Client(gm.url, body))).toEqual(['Miscopied', 'Miscopied', null]);
});

test('the audit says what an undo and a rewind took back', async () => {
  const { gm, ann, test } = await afterATest();
  await gm.post('/undo');
  await gm.post('/rewind', { to: ann.id });
  expect((await gm.all('/audit')).slice(-2).map(({ tookBack }) => tookBack)).toMatchObject([
    { count: 1, entries: [{ text: expect.stringMatching(/^Bob /) }] },
    { count: 1, entries: [{ id: test.id, command: 'testAttribute', text: test.text }] },
  ]);
});
