import { amend } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
let gm, spectator, attack, secret;

beforeAll(async () => {
  gm = await service.newCampaign();
  spectator = await gm.join('SPECTATOR');
  secret = await gm.add('spy', { kind: 'NPC', hidden: true });
  await gm.duel({ name: '@here *Ann*' });
  [attack] = await gm.trade();
  await gm.do('adjudicate', { character: 'bob', hp: -1, reason: '[a](b)\n/kick <@1>' });
});

test('an entry is narrated in each format', async () => {
  const told = async (query) => (await spectator.get(`/entries/${attack.id}/narration${query}`)).text;
  expect(await told('')).toBe('@\u2060here *Ann* goes for Bob.');
  expect(await told('?format=MARKDOWN')).toBe('**@\u2060here \\*Ann\\*** goes for **Bob**.');
  expect(await told('?format=BBCODE')).toBe('[b]@\u2060here *Ann*[/b] goes for [b]Bob[/b].');
});

test("a fight is the timeline's text, page by page", async () => {
  const [entries, passages] = [await gm.all('/timeline?fight=f'), await gm.all('/narration?fight=f', 2)];
  expect(passages.map(({ entry, text }) => [entry, text.replaceAll('\u2060', '')])).toEqual(
    entries.map(({ id, text }) => [id, text.replace('\n', ' ')]),
  );
});

test("a GM's reason is escaped as a name is", async () => {
  expect((await gm.get('/narration?last=1&format=MARKDOWN')).text).toContain('\\[a\\](b) /kick \\<\u2060@\u20601\\>');
});

test('a stretch is cut into lines, and packed into few', async () => {
  const { text, lines } = await spectator.get('/narration?lineLength=60');
  expect(lines.filter((line) => line.length > 60)).toEqual([]);
  expect(lines.join(' ')).toBe(text.replaceAll('\n', ' '));
  expect((await spectator.get('/narration?lineLength=2000')).lines).toEqual([text.replaceAll('\n', ' ')]);
  expect(await spectator.refused('GET', '/narration?lineLength=31')).toMatchObject({
    status: 400,
    field: 'lineLength',
  });
});

test('what is hidden is not told', async () => {
  expect((await gm.get('/narration')).text).toContain('Spy');
  expect((await spectator.get('/narration')).text).not.toContain('Spy');
  expect((await spectator.refused('GET', `/entries/${secret.id}/narration`)).status).toBe(404);
});

test('GraphQL tells the same', async () => {
  const { text, lines } = await gm.get(`/narration?from=${attack.id}&first=1&format=BBCODE&lineLength=32`);
  const { campaign } = await gm.query(`{ campaign {
    narration(from: "${attack.id}", first: 1, format: BBCODE, lineLength: 32) { text lines nodes { entry { command } } }
    entryNarration(id: "${attack.id}", format: BBCODE) { text }
  } }`);
  expect(campaign).toEqual({
    narration: { text, lines, nodes: [{ entry: { command: 'declare' } }] },
    entryNarration: { text },
  });
});

test('a void entry has nothing to tell, to a GM or to anyone else', async () => {
  const owner = await service.newCampaign();
  const [, bob] = await owner.duel({ combatRating: 1 }, { combatRating: 1, maxHp: 2 });
  for (let turn = 0; turn < 3; turn++) await owner.trade();
  await owner.retcon([amend(bob, { maxHp: 1 })], { onConflict: 'REPAIR' });
  for (const viewer of [owner, await owner.join('SPECTATOR')]) {
    const { id } = (await viewer.all('/timeline')).find(({ isVoid }) => isVoid);
    expect(await viewer.get(`/entries/${id}/narration`)).toEqual({ entry: id, text: '', lines: [] });
    expect(JSON.stringify(await viewer.get('/narration'))).not.toMatch(/void/i);
  }
});
