import { randomUUID } from 'node:crypto';
import { Checksum } from '../../src/campaigns/transfer/export-format.js';
import { api } from '../support/api.js';
import { Client } from '../support/client.js';
import { openSse } from '../support/feeds.js';
import { perform, requestBy, stoppedClock } from '../support/in-process.js';
import { useService } from '../support/service.js';

const ADMIN_KEY = 'an admin key';
const clock = stoppedClock();
const service = useService({ adminKey: ADMIN_KEY, now: clock.now, limits: { tokensPerMember: 3 } });
const statusesOf = (...clients) => Promise.all(clients.map(async (client) => (await client.send('GET', '')).status));
const tokensOf = ({ member }) => `/members/${member}/tokens`;
const importing = (text) => service.http.post('/v1/campaigns/import').auth(ADMIN_KEY, { type: 'bearer' }).send(text);
const exportOf = async (gm) => (await fetch(`${gm.url}/v1/campaigns/${gm.id}/export`, bearing(gm))).text();
const bearing = ({ token }) => ({ headers: { authorization: `Bearer ${token}` } });

async function table() {
  const gm = await service.newCampaign();
  return { gm, player: await gm.join('PLAYER'), other: await gm.join('PLAYER') };
}

describe("a member's tokens", () => {
  test('are listed without their secrets, and the one in use is marked', async () => {
    const { gm, player } = await table();
    const link = await player.another({ label: 'overlay', readOnly: true });
    const issuedAt = clock.now().toISOString();
    expect(await link.all(tokensOf(player))).toEqual([
      { id: 't2', label: null, readOnly: false, issuedAt, issuedBy: { id: gm.member, name: 'GM' }, isCurrent: false },
      { id: 't4', label: 'overlay', readOnly: true, issuedAt, issuedBy: { id: 'm2', name: 'player' }, isCurrent: true },
    ]);
    expect(await link.query('{ campaign { tokenId isReadOnly } }')).toEqual({
      campaign: { tokenId: 't4', isReadOnly: true },
    });
  });

  test('are revoked one at a time, which ends the feeds of that one alone', async () => {
    const { gm, player } = await table();
    const phone = await player.another({ label: 'phone' });
    const feeds = [await openSse(phone), await openSse(player)];
    await player.send('DELETE', `${tokensOf(player)}/${phone.tokenId}`).expect(200);
    const { id } = await gm.do('advanceTime', { minutes: 1 });
    expect([(await feeds[0].next()).data.code, (await feeds[1].next()).data.entry.id]).toEqual(['UNAUTHENTICATED', id]);
    expect(await statusesOf(phone, player)).toEqual([401, 200]);
    for (const feed of feeds) feed.close();
  });

  test('all stop at a rotation, a revocation and a recovery', async () => {
    const { gm, player, other } = await table();
    const seconds = await Promise.all([gm, player, other].map((client) => client.another({ label: 'phone' })));
    await gm.post(`/members/${player.member}/token`);
    await gm.send('DELETE', `/members/${other.member}`);
    expect((await gm.refused('POST', tokensOf(other), { label: 'back door' })).status).toBe(422);
    await service.http.post(`/v1/campaigns/${gm.id}/recover-owner`).auth(ADMIN_KEY, { type: 'bearer' });
    expect(await statusesOf(gm, player, other, ...seconds)).toEqual(Array(6).fill(401));
  });

  test("are nobody else's to list, add or revoke, but for whoever is in charge of them", async () => {
    const { gm, player, other } = await table();
    const coGm = await gm.join('GM');
    for (const [client, whose] of [
      [other, player],
      [coGm, gm],
      [gm.with({ 'Annals-View': 'public' }), player],
    ])
      for (const request of [
        ['GET', tokensOf(whose)],
        ['POST', tokensOf(whose), { label: 'mine now' }],
      ])
        expect((await client.refused(...request)).status).toBe(403);
    expect((await other.refused('DELETE', `${tokensOf(player)}/t2`)).status).toBe(403);
    expect((await other.refused('DELETE', `${tokensOf(other)}/t2`)).status).toBe(404);
    await coGm.send('DELETE', `${tokensOf(player)}/t2`).expect(200);
    expect((await gm.all('/members'))[1]).toMatchObject({ hasToken: false, isRevoked: false });
  });

  test('have a limit, and need a label', async () => {
    const gm = await service.newCampaign();
    expect(await gm.refused('POST', tokensOf(gm), { label: ' ' })).toMatchObject({ status: 400, field: 'label' });
    for (const label of ['second', 'third']) await gm.another({ label });
    expect(await gm.refused('POST', tokensOf(gm), { label: 'fourth' })).toMatchObject({ limit: 'tokensPerMember' });
  });

  test('always leave the owner one that can write', async () => {
    const { gm, player } = await table();
    for (const client of [gm, player]) await client.another({ label: 'overlay', readOnly: true });
    expect((await gm.refused('DELETE', `${tokensOf(gm)}/t1`)).status).toBe(422);
    await gm.send('DELETE', `${tokensOf(player)}/t2`).expect(200);
    expect((await gm.refused('POST', `/members/${player.member}/ownership`)).status).toBe(422);
  });

  test('grow by one at a retried request, which is told the same token', async () => {
    const gm = (await service.newCampaign()).with({ 'Idempotency-Key': 'once' });
    const [first, again] = [await gm.another({ label: 'phone' }), await gm.another({ label: 'phone' })];
    expect([again.token, await gm.revision()]).toEqual([first.token, 2]);
  });
});

describe('a read-only token', () => {
  test("is refused every mutation that writes, even if it is the owner's", async () => {
    const link = await (await service.newCampaign()).another({ label: 'overlay', readOnly: true });
    const mutations = api.operations.filter(({ kind, scope }) => kind === 'mutation' && scope === 'campaign');
    const notRefused = [];
    for (const { name } of mutations) {
      const answer = await perform(requestBy(service.campaigns, link.token), name, { input: {} }).catch((it) => it);
      if (answer.message !== 'This token is read-only.') notRefused.push(name);
    }
    // A ticket only opens the feed, and nothing of it is stored.
    expect(notRefused).toEqual(['createFeedTicket']);
    expect((await link.refused('DELETE', '?dryRun=true')).status).toBe(403);
    expect((await link.graphql('mutation { deleteCampaign { id } }')).errors[0].extensions.code).toBe('FORBIDDEN');
  });

  test('can make dry runs, and as a bot stays read-only whoever it acts as', async () => {
    const gm = await service.newCampaign();
    const link = await (await gm.join('GM', { bot: true })).another({ label: 'overlay', readOnly: true });
    await gm.do('advanceTime', { minutes: 1 });
    await link.post('/commands/advanceTime?dryRun=true', { minutes: 1 });
    await link.post('/undo', { dryRun: true });
    expect((await link.with({ 'Annals-Act-As': gm.member }).refused('POST', '/undo')).status).toBe(403);
  });
});

describe('an externalId', () => {
  const found = async (client, id) => (await client.all(`/members?externalId=${id}`)).map((member) => member.id);

  test('is seen, and finds its member, only for GMs and that member', async () => {
    const { gm, other } = await table();
    const wren = await gm.join('PLAYER', { externalId: 'chat:1' });
    const viewers = [gm, wren, other, wren.with({ 'Annals-View': 'public' })];
    const seenBy = async (viewer) => [(await viewer.all('/members')).at(-1).externalId, await found(viewer, 'chat:1')];
    const [shown, withheld] = [
      ['chat:1', [wren.member]],
      [null, []],
    ];
    expect(await Promise.all(viewers.map(seenBy))).toEqual([shown, shown, withheld, withheld]);
    expect((await viewers[3].get('')).me.externalId).toBeNull();
  });

  test('is unique, outlasts a new name and a revocation, and is freed by ""', async () => {
    const { gm, player, other } = await table();
    const change = ({ member }, body) => ['PATCH', `/members/${member}`, body];
    await gm.send(...change(player, { externalId: 'chat:1' })).expect(200);
    await player.send(...change(player, { name: 'Wren' })).expect(200);
    await gm.send('DELETE', `/members/${player.member}`);
    for (const request of [
      change(other, { externalId: 'chat:1' }),
      ['POST', '/members', { name: 'Twin', role: 'PLAYER', externalId: 'chat:1' }],
    ])
      expect(await gm.refused(...request)).toMatchObject({ status: 422, field: 'externalId' });
    expect(await gm.refused(...change(other, { externalId: ' ' }))).toMatchObject({ status: 400, field: 'externalId' });
    await gm.send(...change(player, { externalId: '' })).expect(200);
    expect((await other.refused(...change(other, { externalId: 'chat:1' }))).status).toBe(403);
    await gm.send(...change(other, { externalId: 'chat:1' })).expect(200);
    expect(await found(gm, 'chat:1')).toEqual([other.member]);
  });

  test('that an export has twice is refused by its line', async () => {
    const gm = await service.newCampaign();
    for (const externalId of ['chat:1', 'chat:2']) await gm.join('PLAYER', { externalId });
    const lines = (await exportOf(gm)).replace('chat:2', 'chat:1').trim().split('\n').map(JSON.parse);
    const checksum = new Checksum();
    const body = lines.slice(0, -1).map((line) => checksum.add(line));
    const refusal = await importing(body.join('') + JSON.stringify({ ...lines.at(-1), sha256: checksum.finish() }));
    expect(refusal.body.detail).toBe('Line 4: externalId: the member m2 has it already.');
  });
});

test('a GM renames the campaign, which no restore takes back', async () => {
  const { gm, player } = await table();
  expect((await player.refused('PATCH', '', { name: 'Mine' })).status).toBe(403);
  await gm.do('advanceTime', { minutes: 1 });
  await gm.query('mutation { renameCampaign(input: { name: "The Harbour" }) { revision } }');
  await gm.post('/restore', { revision: 3, reason: 'From the top' });
  const fork = new Client(service.url, await gm.post('/forks', { revision: 3 }));
  expect([(await player.get('')).name, (await fork.get('')).name]).toEqual(['The Harbour', 'The Harbour']);
  expect(await gm.all('/audit?kinds=CAMPAIGN_RENAMED')).toMatchObject([{ revision: 5, author: { id: gm.member } }]);
});

test('an import and a fork keep the name and the externalIds, and no token', async () => {
  const gm = await service.newCampaign();
  const player = await gm.join('PLAYER', { externalId: 'chat:1' });
  await gm.another({ label: 'phone' });
  await gm.send('DELETE', `${tokensOf(player)}/${(await player.another({ label: 'lost' })).tokenId}`);
  await gm.send('PATCH', '', { name: 'The Harbour' });
  for (const admission of [(await importing(await exportOf(gm))).body, await gm.post('/forks')]) {
    const copy = new Client(service.url, admission);
    expect((await copy.get('')).name).toBe('The Harbour');
    expect(await copy.all('/members?externalId=chat:1')).toMatchObject([{ id: player.member, hasToken: false }]);
    expect(await copy.all(tokensOf(gm))).toMatchObject([{ id: 't7', isCurrent: true }]);
  }
});

describe('an invite', () => {
  const accept = (code, joinKey) => service.http.post('/v1/invites/accept').send({ code, name: 'Wren', joinKey });
  const preview = (code) => service.http.post('/v1/invites/preview').send({ code });

  test('is for one use by default, and tells where it leads before and after', async () => {
    const gm = await service.newCampaign();
    const { code } = await gm.post('/invites');
    expect((await preview(code)).body).toEqual({ campaign: gm.id, isOpen: true, campaignName: 'Test', role: 'PLAYER' });
    expect([(await accept(code)).status, (await accept(code)).status]).toEqual([201, 401]);
    expect((await preview(code)).body).toEqual({ campaign: gm.id, isOpen: false, campaignName: null, role: null });
    expect((await preview(code.replace(/[\w-]+$/, 'x'.repeat(43)))).body).toMatchObject({ status: 401, field: 'code' });
  });

  test('gives the same seat again for the same joinKey, until its token is revoked', async () => {
    const gm = await service.newCampaign();
    const [{ code }, key] = [await gm.post('/invites'), randomUUID()];
    expect((await accept(code, 'guessable')).body).toMatchObject({ status: 400, field: 'joinKey' });
    const [first, again] = await Promise.all([accept(code, key), accept(code, key)]);
    service.campaigns.cache.drop(gm.id);
    expect([again.body, (await accept(code, key)).body, await gm.revision()]).toEqual([first.body, first.body, 3]);
    expect((await accept(code, randomUUID())).status).toBe(401);
    await gm.send('DELETE', `/members/${first.body.member}`);
    expect((await accept(code, key)).status).toBe(401);
  });

  test('that would let a revoked member back is told to the GM, and first if the member has seen it', async () => {
    const { gm, player } = await table();
    await gm.post('/invites', { expiresInSeconds: 1 });
    const [unseen, seen] = [await gm.post('/invites'), await gm.post('/invites', { uses: 5 })];
    const { member } = (await accept(seen.code)).body;
    clock.advance(1);
    const revoke = `mutation { revokeMember(input: { id: "${member}" }) { openInvites { id usesLeft knownTo } } }`;
    expect((await gm.query(revoke)).revokeMember.openInvites).toEqual([
      { id: seen.id, usesLeft: 4, knownTo: [gm.member, member] },
      { id: unseen.id, usesLeft: 1, knownTo: [gm.member] },
    ]);
    expect((await player.send('DELETE', `/members/${player.member}`)).body).toEqual({ revision: 9 });
  });
});

test('rotating your own token is refused before another mutation that would need it, and so lose the new one', async () => {
  const { gm, player } = await table();
  const rotate = ({ member }) => `rotateToken(input: { id: "${member}" }) { token userErrors { message } }`;
  const { own, other } = await gm.query(`mutation { own: ${rotate(gm)} other: ${rotate(player)} }`);
  expect(own).toEqual({ token: null, userErrors: [{ message: expect.stringContaining('must be the last mutation') }] });
  expect([other.userErrors, await statusesOf(gm, player)]).toEqual([[], [200, 401]]);
  const last = await gm.query(`mutation { other: ${rotate(player)} own: ${rotate(gm)} __typename }`);
  expect([last.own.userErrors, await statusesOf(gm)]).toEqual([[], [401]]);
});
