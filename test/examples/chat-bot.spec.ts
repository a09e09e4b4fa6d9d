import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Client } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { useService } from '../support/service.js';

const service = useService();
const children = [];
afterAll(() => children.forEach((child) => child.kill()));

function start({ url, id, token }, ...args) {
  const child = spawn(process.execPath, ['examples/chat-bot.js', `${url}/v1/campaigns/${id}`, ...args], {
    env: { ANNALS_TOKEN: token },
  });
  children.push(child);
  let screen = '';
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (screen += text));
  const said = () => screen.trim().split('\n');
  const closed = once(child, 'close');
  return {
    said,
    /** Types these, and then closes the channel. */
    async hears(...lines) {
      child.stdin.end(lines.join('\n'));
      return { code: (await closed)[0], lines: said() };
    },
  };
}

/** Ysé, whom the chat's `wren` plays, against two goblins of the GM's. */
async function skirmish() {
  const gm = await service.newCampaign();
  await gm.send('PATCH', `/members/${gm.member}`, { externalId: 'gm' });
  const bot = await gm.join('GM', { bot: true });
  const { lines } = await start(bot).hears('wren: !pass', 'wren: !join', 'wren: !join', 'wren: hello');
  expect(lines).toEqual(['wren, type !join first.', '[4] wren: PLAYER', 'wren has joined already.']);
  await gm.add('yse', { name: 'Ysé', owner: 'm4', dex: 3, maxHp: 9, combatSkills: ['DIRTY_TRICK'] });
  for (const number of [1, 2])
    await gm.add(`g${number}`, { name: `Goblin ${number}`, kind: 'NPC', maxHp: 1, combatRating: 1, dex: 10 + number });
  return { gm, bot };
}

const story = (lines) => lines.filter((line) => line.startsWith('['));
const publicStory = async (gm, after) =>
  (await gm.with({ 'Annals-View': 'public' }).get(`/changes?after=${after}`)).items.map(
    ({ revision, entry }) => `[${revision}] ${entry.text}`,
  );

test('a fight is played from typed lines, each as its member, and told once across a restart', async () => {
  const { gm, bot } = await skirmish();
  await gm.fight('yse', ['g1', 'g2']);
  const before = await start(bot).hears(
    'gm: !pass',
    'wren: !attack goblin',
    'wren: !ATTACK goblin 2 dirty trick',
    'gm: !attack yse',
  );
  expect(before.lines.slice(0, 3)).toEqual([
    'Waiting for Ysé.',
    '(to gm) Nothing awaits you just now.',
    expect.stringMatching(/^\(to wren\) Which one\? Ysé: Attack Goblin 1 \|.*Ysé: Attack Goblin 2/),
  ]);
  expect((await gm.all('/audit?kinds=PLAY')).slice(-2)).toMatchObject([
    { author: { id: 'm4' }, via: { id: bot.member }, input: { target: 'g2', skill: 'DIRTY_TRICK' } },
    { author: { id: gm.member }, input: { character: 'g1', target: 'yse' } },
  ]);

  await gm.add('lurker', { kind: 'NPC', hidden: true });
  await gm.attack('g2', 'yse');
  const [, lastPosted] = /^\[(\d+)/.exec(story(before.lines).at(-1));
  const rounds = Array(4).fill(['wren: !attack goblin 2', 'wren: !attack goblin 1', 'gm: !pass', 'gm: !pass']);
  const after = await start(bot, lastPosted).hears(...rounds.flat());
  expect(await gm.all('/fights')).toMatchObject([{ phase: 'OVER', winner: 'red' }]);
  expect(story([...before.lines, ...after.lines])).toEqual(await publicStory(gm, 8));
  expect([before.code, after.code]).toEqual([0, 0]);
});

test('play from elsewhere is relayed, and a reaction is offered only to its player', async () => {
  const { gm, bot } = await skirmish();
  await gm.do('editSheet', { character: 'yse', combatSkills: ['VIGILANCE'] });
  await gm.do('editSheet', { character: 'g1', combatSkills: ['DIRTY_TRICK'] });
  await gm.fight('yse', 'g1');
  const running = start(bot);
  await eventually(() => expect(running.said()).toEqual(['Waiting for Ysé.']));
  await gm.attack('yse', 'g1');
  await gm.attack('g1', 'yse', 'DIRTY_TRICK');
  await eventually(() => expect(running.said().at(-1)).toMatch(/^\(to wren\) You can react: Ysé: Vigilance/));
  expect(running.said().at(-2)).toBe((await publicStory(gm, 11))[0]);
  await running.hears('wren: !vigilance');
  expect((await gm.all('/timeline')).at(-1).input).toMatchObject({ character: 'yse', reaction: 'VIGILANCE' });
});

test('whoever is challenged to a duel answers in the chat', async () => {
  const { gm, bot } = await skirmish();
  for (const character of ['g1', 'g2']) await gm.do('challenge', { character, opponent: 'yse' });
  const { lines } = await start(bot).hears('wren: !accept', 'wren: !g1 decline', 'wren: !accept');
  expect(lines).toContain('(to wren) Which one? Duel with g1: accept | Duel with g2: accept');
  expect((await gm.all('/timeline')).slice(-2).map(({ command }) => command)).toEqual([
    'declineChallenge',
    'acceptChallenge',
  ]);
});

test('a player who is revoked while they are awaited is told so, and the bot goes on', async () => {
  const { gm, bot } = await skirmish();
  await gm.do('editSheet', { character: 'yse', combatSkills: ['VIGILANCE'] });
  await gm.do('editSheet', { character: 'g1', combatSkills: ['DIRTY_TRICK'] });
  await gm.fight('yse', 'g1');
  await gm.attack('yse', 'g1');
  await gm.send('DELETE', '/members/m4');
  await gm.attack('g1', 'yse', 'DIRTY_TRICK');
  expect(await start(bot).hears('wren: !vigilance')).toEqual({
    code: 0,
    lines: ['(to wren) You have left the table.'],
  });
});

test('it ends with the refusal if its token is no good', async () => {
  const { id } = await service.newCampaign();
  expect(await start(new Client(service.url, { id, token: 'none' })).hears()).toEqual({
    code: 1,
    lines: ['Send a valid token, as "Authorization: Bearer …".'],
  });
});

test('it has under 150 lines, as its page says', () => {
  expect(readFileSync('examples/chat-bot.js', 'utf8').split('\n').length).toBeLessThan(150);
});
