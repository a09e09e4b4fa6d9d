import { Client, sheet } from '../support/client.js';
import { stoppedClock } from '../support/in-process.js';
import { useService } from '../support/service.js';

const ADMIN_KEY = 'an admin key';
const clock = stoppedClock();
const service = useService({ adminKey: ADMIN_KEY, now: clock.now });
const statusOf = async (client) => (await client.send('GET', '')).status;
const withToken = (client, token) => new Client(client.url, { ...client, token });

test('with an admin key, creating or importing a campaign needs it', async () => {
  const { token } = await service.newCampaign();
  for (const [path, bearer] of [
    ['', 'wrong'],
    ['', token],
    ['/import', token],
  ]) {
    const { status } = await service.http
      .post(`/v1/campaigns${path}`)
      .auth(bearer, { type: 'bearer' })
      .send({ name: 'Mine', ruleset: 'DICELESS' });
    expect(status).toBe(401);
  }
});

test('the log holds no token or invite, only their hashes', async () => {
  const gm = await service.newCampaign();
  const secrets = [gm.token, (await gm.join('PLAYER')).token, (await gm.post('/invites')).code].map((pass) =>
    pass.split('.').at(-1),
  );
  const stored = JSON.stringify(await service.campaigns.host.log.read(gm.id, 0, 10));
  expect([stored.includes('InviteCreated'), secrets.filter((secret) => stored.includes(secret))]).toEqual([true, []]);
});

test('a player acts for each of their own characters and no other, and a spectator for none', async () => {
  const gm = await service.newCampaign();
  const [player, spectator] = [await gm.join('PLAYER'), await gm.join('SPECTATOR')];
  await player.add('ann');
  await gm.add('bob', { owner: player.member });
  await gm.add('cat');
  await player.do('rest', { characters: ['ann', 'bob'], hours: 1 });
  expect((await player.refused('POST', '/commands/rest', { characters: ['ann', 'cat'], hours: 1 })).detail).toBe(
    'Cat is not your character.',
  );
  expect((await spectator.refused('POST', '/commands/createDicelessCharacter', sheet('dan'))).status).toBe(403);
  expect((await gm.refused('POST', '/commands/createDicelessCharacter', sheet('dan', { owner: 'm99' }))).status).toBe(
    404,
  );
  expect((await spectator.all(`/characters?owner=${player.member}`)).map(({ id }) => id)).toEqual(['ann', 'bob']);
});

test('a co-GM runs the game and manages players, but not GMs, bots or the campaign itself', async () => {
  const owner = await service.newCampaign();
  const [coGm, third] = [await owner.join('GM'), await owner.join('GM')];
  const player = await coGm.join('PLAYER');
  await coGm.add('ann', { kind: 'NPC' });
  await coGm.post('/undo');
  const refusals = [
    ['POST', '/members', { name: 'Friend', role: 'GM' }],
    ['POST', '/members', { name: 'Bot', role: 'PLAYER', bot: true }],
    ['POST', '/invites', { role: 'GM' }],
    ['PATCH', `/members/${player.member}`, { role: 'GM' }],
    ['DELETE', `/members/${third.member}`],
    ['POST', `/members/${owner.member}/token`],
    ['POST', `/members/${coGm.member}/ownership`],
    ['GET', '/export'],
    ['POST', '/forks'],
    ['DELETE', ''],
  ];
  for (const request of refusals) expect([request, (await coGm.refused(...request)).status]).toEqual([request, 403]);
});

test('a player can rename themselves, but not change their role or anyone else', async () => {
  const gm = await service.newCampaign();
  const [player, other] = [await gm.join('PLAYER'), await gm.join('PLAYER')];
  await player.send('PATCH', `/members/${player.member}`, { name: 'Wren' });
  expect((await player.refused('PATCH', `/members/${player.member}`, { role: 'GM' })).status).toBe(403);
  expect((await player.refused('DELETE', `/members/${other.member}`)).status).toBe(403);
  expect((await player.get('')).me).toEqual({
    id: player.member,
    name: 'Wren',
    role: 'PLAYER',
    isOwner: false,
    isRevoked: false,
    bot: false,
    hasToken: true,
    externalId: null,
  });
});

test('a rotated token stops working, and a revoked member can be given a new one', async () => {
  const gm = await service.newCampaign();
  const player = await gm.join('PLAYER');
  const rotated = withToken(player, (await player.post(`/members/${player.member}/token`)).token);
  expect([await statusOf(player), await statusOf(rotated)]).toEqual([401, 200]);
  await gm.send('DELETE', `/members/${player.member}`);
  const restored = withToken(player, (await gm.post(`/members/${player.member}/token`)).token);
  expect([await statusOf(rotated), await statusOf(restored)]).toEqual([401, 200]);
});

test('a retried addMember adds one member, and is told the same token', async () => {
  const gm = (await service.newCampaign()).with({ 'Idempotency-Key': 'once' });
  const [first, again] = [await gm.join('PLAYER'), await gm.join('PLAYER')];
  expect([again.token, await gm.revision(), await statusOf(again)]).toEqual([first.token, 2, 200]);
});

describe('an invite', () => {
  const accept = (code) => service.http.post('/v1/invites/accept').send({ code, name: 'Wren' });

  test('admits as many as it is for, in its role', async () => {
    const gm = await service.newCampaign();
    const { code } = await gm.post('/invites', { role: 'SPECTATOR', uses: 2 });
    const answers = await Promise.all([accept(code), accept(code), accept(code)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 401]);
    expect((await new Client(service.url, answers.find(({ ok }) => ok).body).get('')).me).toMatchObject({
      name: 'Wren',
      role: 'SPECTATOR',
    });
  });

  test('expires, can be revoked, and is no token', async () => {
    const gm = await service.newCampaign();
    const [brief, revoked] = [await gm.post('/invites', { expiresInSeconds: 60 }), await gm.post('/invites')];
    await gm.send('DELETE', `/invites/${revoked.id}`);
    expect([await statusOf(withToken(gm, brief.code)), (await gm.all('/invites')).map(({ id }) => id)]).toEqual([
      401,
      [brief.id],
    ]);
    clock.advance(60);
    expect([
      (await accept(brief.code)).status,
      (await accept(revoked.code)).status,
      (await accept(gm.token)).status,
    ]).toEqual([401, 401, 401]);
    expect(await gm.all('/invites')).toEqual([]);
  });
});

describe('a bot', () => {
  test("acts with a member's rights and view, and the audit names both", async () => {
    const gm = await service.newCampaign();
    const [player, bot] = [await gm.join('PLAYER'), await gm.join('GM', { name: 'Herald', bot: true })];
    const asPlayer = bot.with({ 'Annals-Act-As': player.member });
    await gm.add('bob');
    await asPlayer.add('ann');
    expect((await asPlayer.all('/characters')).map(({ owner, temporarySanity }) => [owner, temporarySanity])).toEqual([
      [gm.member, null],
      [player.member, 10],
    ]);
    expect((await asPlayer.refused('POST', '/undo')).status).toBe(403);
    expect(await gm.all(`/audit?member=${bot.member}`)).toMatchObject([
      { author: { id: player.member }, via: { name: 'Herald' } },
    ]);
    expect(await gm.all(`/audit?member=${gm.member}&kinds=MEMBER_ADDED`)).toMatchObject([
      { subject: { id: player.member } },
      { subject: { id: bot.member } },
    ]);
  });

  test('acts as nobody above its own role or revoked, and nobody else acts as anyone', async () => {
    const gm = await service.newCampaign();
    const [player, bot] = [await gm.join('PLAYER'), await gm.join('PLAYER', { bot: true })];
    const as = (client, { member }) => statusOf(client.with({ 'Annals-Act-As': member }));
    expect([await as(bot, player), await as(bot, gm), await as(gm, player)]).toEqual([200, 403, 403]);
    await gm.send('DELETE', `/members/${player.member}`);
    expect(await as(bot, player)).toBe(404);
  });
});

test('a GM can have the answer to a command in its public view', async () => {
  const gm = await service.newCampaign();
  const inPublic = gm.with({ 'Annals-View': 'public' });
  expect(await inPublic.add('ogre', { kind: 'NPC' })).toMatchObject({
    input: null,
    events: [{ type: 'CharacterCreated', rule: 'sheet.values', character: 'ogre' }],
  });
  expect(await inPublic.add('lurker', { kind: 'NPC', hidden: true })).toBeNull();
  expect(await inPublic.all('/characters')).toMatchObject([{ id: 'ogre', hp: null, health: 'UNHURT' }]);
  expect(await gm.all('/characters')).toHaveLength(2);
});

test.each([
  ['/members', { name: 'Ann', role: 'PLAYER' }],
  ['/members/m1/token', {}],
  ['/invites', {}],
  ['/forks', {}],
])('POST %s answers with a secret, and so has no public view', async (path, body) => {
  const inPublic = (await service.newCampaign()).with({ 'Annals-View': 'public' });
  expect(await inPublic.refused('POST', path, body)).toMatchObject({
    status: 403,
    detail: expect.stringContaining('no public view'),
  });
});

test("the past is shown by today's rights", async () => {
  const gm = await service.newCampaign();
  const [before, after] = [await gm.join('PLAYER'), await gm.join('PLAYER')];
  const made = await before.add('ann');
  await gm.do('editSheet', { character: 'ann', owner: after.member });
  const sanity = async (client) => (await client.get(`/characters/ann?at=${made.id}&revision=4`)).temporarySanity;
  expect([await sanity(before), await sanity(after)]).toEqual([null, 10]);
});

test('a campaign is handed over, and its owner can be neither demoted nor revoked', async () => {
  const founder = await service.newCampaign();
  const heir = await founder.join('PLAYER');
  expect((await founder.refused('DELETE', `/members/${founder.member}`)).status).toBe(422);
  expect((await founder.refused('PATCH', `/members/${founder.member}`, { role: 'PLAYER' })).status).toBe(422);
  await founder.post(`/members/${heir.member}/ownership`);
  expect((await heir.all('/members')).map(({ role, isOwner }) => [role, isOwner])).toEqual([
    ['GM', false],
    ['GM', true],
  ]);
  expect((await founder.refused('GET', '/export')).status).toBe(403);
});

test("the admin key recovers an owner's lost token", async () => {
  const gm = await service.newCampaign();
  const recover = (id, key) => service.http.post(`/v1/campaigns/${id}/recover-owner`).auth(key, { type: 'bearer' });
  expect([(await recover(gm.id, gm.token)).status, (await recover('nothing', ADMIN_KEY)).status]).toEqual([401, 404]);
  const recovered = new Client(service.url, (await recover(gm.id, ADMIN_KEY)).body);
  expect([await statusOf(gm), (await recovered.get('')).me.isOwner]).toEqual([401, true]);
});

test('a deleted campaign is gone from the store', async () => {
  const gm = await service.newCampaign();
  expect((await gm.send('DELETE', '')).body).toEqual({ id: gm.id });
  expect([await statusOf(gm), await service.campaigns.host.log.head(gm.id)]).toEqual([401, 0]);
});
