import { Client } from '../support/client.js';
import { openSse } from '../support/feeds.js';
import { stoppedClock } from '../support/in-process.js';
import { startService, useService } from '../support/service.js';

const service = useService();

test('one query says what each of my characters is asked to do, ready to send', async () => {
  const gm = await service.newCampaign({ houseRules: { declarationOrder: 'FREE' } });
  const player = await gm.join('PLAYER');
  for (const id of ['ann', 'bob', 'cat']) await player.add(id);
  await gm.do('createGoons', {
    count: 2,
    sheet: { ...(await gm.add('boss', { kind: 'NPC' })).input, id: 'goon', name: 'Goon' },
  });
  await gm.fight(['ann', 'bob'], ['goon-1', 'goon-2']);
  const challenge = await gm.do('challenge', { character: 'boss', opponent: 'cat' });

  const { moves, challenges } = await player.get('/prompts');
  expect([moves.map(({ character }) => character), challenges.map(({ id }) => id)]).toEqual([
    ['ann', 'bob'],
    [challenge.id],
  ]);
  expect(moves[0].options.map(({ label }) => label)).toEqual(['Attack Goon 1', 'Attack Goon 2', 'Pass', 'Yield']);
  for (const { options } of moves) await player.do(options[0].command, options[0].input);

  const declarations = (await gm.get('/prompts')).moves.map(({ options }) => options[0].input);
  await gm.refused('POST', '/commands/declareMany', {
    declarations: [declarations[0], { ...declarations[1], target: 'cat' }],
  });
  await gm.do('declareMany', { declarations });
  expect([await gm.standing('ann'), await gm.standing('goon-1')]).toEqual(['0/3', '0/3']);
  expect((await player.refused('POST', '/commands/declare', moves[0].options[0].input)).detail).toBe(
    'That was for turn 1, and the fight is on turn 2.',
  );
});

test("an option from GraphQL can be sent back as it is, as can an entry's input", async () => {
  const gm = await service.newCampaign();
  await gm.duel();
  const fields = 'declare { character action target skill turn spell { name } }';
  const { campaign } = await gm.query(`{ campaign { options(character: "ann") { options { input { ${fields} } } } } }`);
  const { declare } = await gm.query(
    `mutation ($input: DeclareInput!) { declare(input: $input) { entry { id input { ${fields} } } } }`,
    {
      input: campaign.options.options[0].input.declare,
    },
  );
  const { retcon } = await gm.query(
    'mutation ($entry: ID!, $command: CommandInput!) { retcon(input: {reason: "Same", edits: [{amend: {entry: $entry, command: $command}}]}) { summary } }',
    { entry: declare.entry.id, command: declare.entry.input },
  );
  expect(retcon.summary).toBe('Everything ends as it did. No conflicts. 1 entry changes.');
});

test('a dry run writes nothing, and shows a player only their own move', async () => {
  const gm = await service.newCampaign();
  const player = await gm.join('PLAYER');
  await gm.duel({}, { owner: player.member });
  await gm.attack('ann', 'bob');
  const dryRun = async (client) => {
    const { revision, entry } = await client.post('/commands/declare?dryRun=true', {
      character: 'bob',
      action: 'ATTACK',
      target: 'ann',
    });
    return [revision, entry.events.map(({ type }) => type)];
  };
  expect(await dryRun(gm)).toEqual([6, ['Declared', 'HitLanded', 'HitLanded', 'TurnBegan']]);
  expect([await dryRun(player), await gm.revision()]).toEqual([[6, ['Declared']], 6]);
});

describe('when a deadline runs out', () => {
  async function timedFight(on, deadlineSeconds) {
    const gm = await on.newCampaign();
    await gm.add('ann');
    await gm.add('bob');
    await gm.fight('ann', 'bob', { deadlineSeconds });
    return gm;
  }
  const timeOuts = async (gm) => (await gm.all('/timeline')).filter(({ command }) => command === 'timeOut');

  test('those awaited pass, in an entry that the service gives', async () => {
    const gm = await timedFight(service, 1);
    const feed = await openSse(gm, '?after=4');
    expect((await feed.next()).data.entry).toMatchObject({
      command: 'timeOut',
      author: null,
      text: 'Time is up. Ann passes.',
    });
    feed.close();
    await gm.do('endFight', { fight: 'f' });
  });

  test('it is recorded once by the instances that come up after it, and runs anew after an undo', async () => {
    const clock = stoppedClock();
    const start = () => startService({ log: service.campaigns.host.log, now: clock.now });
    const first = await start();
    const gm = await timedFight(first, 3600);
    await first.stop();
    clock.advance(3601);

    const instances = [await start(), await start()];
    const clients = instances.map(({ url }) => new Client(url, gm));
    expect((await Promise.all(clients.map(timeOuts))).map((entries) => entries.length)).toEqual([1, 1]);
    await clients[0].post('/undo');
    instances.push(await start());
    expect(await timeOuts(new Client(instances[2].url, gm))).toEqual([]);
    for (const instance of instances) await instance.stop();
  });
});
