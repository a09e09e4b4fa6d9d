import { useService } from '../support/service.js';

const service = useService();
const commandsOn = async (gm) =>
  (await gm.all('/timeline')).map(({ command, input }) =>
    `${command} ${input.character ?? input.id ?? input.fight ?? ''}`.trim(),
  );

async function twoFights() {
  const gm = await service.newCampaign();
  await gm.duel();
  await gm.add('cat');
  await gm.add('dan');
  await gm.fight('cat', 'dan', { id: 'g' });
  await gm.trade();
  await gm.trade('cat', 'dan');
  return gm;
}

test('undo takes back a turn in one fight among several, and leaves the later play of the others', async () => {
  const gm = await twoFights();
  expect(await gm.refused('POST', '/undo', { scope: 'TURN' })).toMatchObject({ status: 422, code: 'FIGHT_REQUIRED' });
  await gm.post('/undo', { scope: 'TURN', fight: 'f' });
  expect([await gm.standing('ann'), await gm.standing('cat')]).toEqual(['2/3', '1/3']);
  expect(await gm.refused('POST', '/undo', { scope: 'TURN', fight: 'f' })).toMatchObject({ code: 'NOTHING_TO_UNDO' });
  expect(await gm.refused('POST', '/undo', { fight: 'h' })).toMatchObject({ status: 404 });
});

test('a turn that is undone stays unplayed, though time has passed elsewhere since', async () => {
  const gm = await twoFights();
  await gm.do('advanceTime', { minutes: 5 });
  await gm.post('/undo', { scope: 'TURN', fight: 'f' });
  expect([await gm.get('/fights/f'), await gm.get('/clock')]).toMatchObject([
    { turn: 1, awaiting: ['ann'] },
    { minutes: 5 },
  ]);
});

test("undo takes back a fight's own last entry, down to its start", async () => {
  const gm = await twoFights();
  for (let times = 0; times < 3; times++) await gm.post('/undo', { scope: 'ENTRY', fight: 'f' });
  expect((await gm.all('/fights')).map(({ id, turn }) => [id, turn])).toEqual([['g', 2]]);
});

test('a turn that is half declared is the last turn', async () => {
  const gm = await service.newCampaign();
  await gm.duel();
  await gm.trade();
  await gm.attack('ann', 'bob');
  await gm.post('/undo', { scope: 'TURN' });
  expect(await gm.get('/fights/f')).toMatchObject({ turn: 2, awaiting: ['ann'] });
});

test("undoing a fight's last turn takes back its end and its rulings too, and keeps what belongs to no turn", async () => {
  const gm = await service.newCampaign();
  await gm.duel();
  await gm.trade();
  await gm.do('adjudicate', { character: 'ann', reason: 'An old wound', hp: -1 });
  await gm.do('editSheet', { character: 'ann', notes: 'Limps' });
  await gm.do('endFight', { fight: 'f' });
  await gm.post('/undo', { scope: 'TURN' });
  expect((await commandsOn(gm)).slice(2)).toEqual(['startFight f', 'editSheet ann']);
});

test('an undo that later entries depend on is a conflict, like a retcon', async () => {
  const gm = await service.newCampaign();
  await gm.duel({ combatRating: 1 }, { combatRating: 1, maxHp: 1 });
  await gm.trade();
  await gm.trade();
  const rest = await gm.do('rest', { characters: ['ann'], hours: 1 });
  expect(await gm.refused('POST', '/undo', { scope: 'TURN' })).toMatchObject({
    status: 409,
    conflicts: [{ entry: rest.id, kind: 'REPAIRED' }],
  });
  await gm.post('/undo', { scope: 'TURN', onConflict: 'REPAIR' });
  expect(await gm.get('/fights/f')).toMatchObject({ phase: 'OVER', winner: null });
});

test('a rewind goes back to any entry in one step, and one redo brings it all back', async () => {
  const gm = await twoFights();
  const before = await gm.all('/timeline');
  expect((await gm.post('/rewind', { to: before[1].id })).totals.entries).toBe(8);
  expect(await gm.all('/timeline')).toEqual(before.slice(0, 2));
  await gm.post('/redo');
  expect(await gm.all('/timeline')).toEqual(before);
});

test('new play clears redo, and a new member does not', async () => {
  const gm = await twoFights();
  await gm.post('/undo');
  await gm.post('/undo');
  await gm.join('PLAYER');
  await gm.post('/redo');
  await gm.attack('ann', 'bob');
  expect((await gm.get('')).canRedo).toBe(false);
  expect(await gm.refused('POST', '/redo')).toMatchObject({ status: 422, code: 'NOTHING_TO_REDO' });
});

test('an empty timeline has nothing to undo, and no undo brings back a revoked token', async () => {
  const gm = await service.newCampaign();
  const player = await gm.join('PLAYER');
  await player.add('ann');
  await gm.send('DELETE', `/members/${player.member}`);
  await gm.post('/undo');
  expect(await gm.refused('POST', '/undo')).toMatchObject({ code: 'NOTHING_TO_UNDO' });
  expect((await player.send('GET', '')).status).toBe(401);
});

describe('in a duel with no GM', () => {
  async function duel() {
    const gm = await service.newCampaign();
    const [ann, bob] = [await gm.join('PLAYER'), await gm.join('PLAYER')];
    await ann.add('ann');
    await bob.add('bob');
    const { id: challenge } = await ann.do('challenge', { character: 'ann', opponent: 'bob' });
    const { fight } = await bob.do('acceptChallenge', { challenge });
    await ann.attack('ann', 'bob');
    await bob.attack('bob', 'ann');
    return { gm, ann, bob, wish: { fight, scope: 'TURN' } };
  }

  test('a turn is undone once both players ask for the same', async () => {
    const { ann, bob, wish } = await duel();
    expect([(await ann.post('/undo-requests', wish)).undone, (await ann.post('/undo-requests', wish)).undone]).toEqual([
      false,
      false,
    ]);
    expect(await bob.all('/undo-requests')).toEqual([{ member: { id: ann.member, name: 'player' }, ...wish }]);
    expect((await bob.post('/undo-requests', { ...wish, scope: 'ENTRY' })).undone).toBe(false);
    expect((await bob.post('/undo-requests', wish)).undone).toBe(true);
    expect([await ann.standing('ann'), await bob.all('/undo-requests')]).toEqual(['2/3', []]);
  });

  test('a wish lapses when play goes on', async () => {
    const { ann, bob, wish } = await duel();
    await ann.post('/undo-requests', wish);
    await ann.attack('ann', 'bob');
    expect((await bob.post('/undo-requests', wish)).undone).toBe(false);
  });

  test("nobody else has a say, and the players can't undo a GM's entry", async () => {
    const { gm, ann, wish } = await duel();
    expect(await (await gm.join('PLAYER')).refused('POST', '/undo-requests', wish)).toMatchObject({ status: 403 });
    await gm.do('adjudicate', { character: 'ann', reason: 'Slipped', voidAction: true });
    expect(await ann.refused('POST', '/undo-requests', wish)).toMatchObject({
      detail: "Only a GM can undo a GM's entry.",
    });
  });
});
