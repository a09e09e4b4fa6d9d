import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { useService } from '../support/service.js';

const service = useService();
const children = [];
afterAll(() => children.forEach((child) => child.kill()));

/** Runs the example as a player who takes the first of these moves that is on each menu. */
async function playAs({ url, id, token }, args, likes) {
  const child = spawn(process.execPath, ['examples/duel.js', `${url}/v1/campaigns/${id}`, ...args], {
    env: { ANNALS_TOKEN: token },
  });
  children.push(child);
  let [screen, seen] = ['', 0];
  const chosen = [];
  child.stderr.on('data', (text) => (screen += text));
  child.stdout.setEncoding('utf8').on('data', (text) => {
    screen += text;
    if (!screen.endsWith('> ')) return;
    const menu = [...screen.slice(seen).matchAll(/ {2}(\d+)\. (.*)/g)];
    const [, number, label] = likes.flatMap((like) => menu.filter((item) => item[2].startsWith(like)))[0];
    seen = screen.length;
    chosen.push(label);
    child.stdin.write(`${number}\n`);
  });
  const [code] = await once(child, 'close');
  return { code, chosen, lastLine: screen.trim().split('\n').at(-1) };
}

async function table() {
  const gm = await service.newCampaign();
  const [ann, bob] = [await gm.join('PLAYER'), await gm.join('PLAYER')];
  await ann.add('ann', { combatSkills: ['DIRTY_TRICK'], maxHp: 1 });
  await bob.add('bob', { combatSkills: ['VIGILANCE'], maxHp: 4 });
  return { gm, ann, bob };
}

test('two players finish a duel, with a challenge and a reaction', async () => {
  const { gm, ann, bob } = await table();
  const [anns, bobs] = await Promise.all([
    playAs(ann, ['ann', 'bob'], ['Attack Bob with Dirty trick', 'Attack Bob']),
    playAs(bob, ['bob'], ['Accept', 'Vigilance', 'Attack Ann']),
  ]);
  expect(bobs.chosen.slice(0, 3)).toEqual(['Accept the challenge of ann', 'Attack Ann', 'Vigilance']);
  expect(await gm.all('/fights')).toMatchObject([{ phase: 'OVER', winner: 'Bob', turn: 3 }]);
  const { text } = (await ann.all('/timeline')).at(-1);
  expect([anns.code, bobs.code, anns.lastLine]).toEqual([0, 0, text]);
});

test('both leave when the challenge is declined', async () => {
  const { gm, ann, bob } = await table();
  const played = await Promise.all([playAs(ann, ['ann', 'bob'], []), playAs(bob, ['bob'], ['Decline'])]);
  expect(played).toMatchObject([{ code: 0 }, { code: 0, chosen: ['Decline'] }]);
  expect(await gm.all('/fights')).toEqual([]);
});

test('a refusal is told in its own words', async () => {
  const { ann } = await table();
  expect(await playAs(ann, ['ann', 'cy'], [])).toMatchObject({ code: 1, lastLine: 'There is no character "cy".' });
});
