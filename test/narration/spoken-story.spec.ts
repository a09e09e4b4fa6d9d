import { creators } from '../dice/sheets.js';
import { amend, insert, sheet, strike } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();

const scene = (by, text, more) => by.do('narrate', { kind: 'SCENE', text, ...more });
const note = (by, text, more) => by.do('narrate', { kind: 'NOTE', text, ...more });
const say = (by, character, text, more) => by.do('narrate', { kind: 'SPEECH', character, text, ...more });
const texts = async (viewer, query = '') => (await viewer.all(`/timeline${query}`)).map(({ text }) => text);
const ids = (entries) => entries.map(({ id }) => id);

describe.each([
  ['DICELESS', 'revealCharacter'],
  ['SKILL_DIE', 'skillDieRevealCharacter'],
  ['DICE_POOL', 'dicePoolRevealCharacter'],
  ['D10_LARP', 'd10LarpRevealCharacter'],
])('in a %s campaign', (ruleset, reveal) => {
  const [create, sheetOf] = creators[ruleset] ?? ['createDicelessCharacter', sheet];
  let gm, player;
  beforeEach(async () => {
    gm = await service.newCampaign({ ruleset });
    player = await gm.join('PLAYER');
    await player.do(create, sheetOf('ann'));
    await gm.do(create, sheetOf('spy', { kind: 'NPC', hidden: true }));
  });

  test('a scene, speech and notes are told, and a secret note to GMs alone', async () => {
    const { id } = await scene(gm, 'The cellars');
    await say(player, 'ann', '"Who is there?"');
    await note(player, 'She lights a lamp.', { character: 'ann' });
    await note(gm, 'She is followed.', { character: 'ann', secret: true });
    const open = ['The cellars', 'Ann asks, “Who is there?”', 'Ann: She lights a lamp.'];
    expect(await texts(player, `?scene=${id}`)).toEqual(open);
    expect(await texts(gm, `?scene=${id}`)).toEqual([...open, '(GMs only) Ann: She is followed.']);
  });

  test('what an NPC said while it was hidden stays secret once it is revealed', async () => {
    const whisper = await say(gm, 'spy', 'Soon.');
    await gm.do(reveal, { character: 'spy' });
    await say(gm, 'spy', 'Boo!');
    expect((await texts(player)).filter((text) => text.includes('says'))).toEqual(['Spy says, “Boo!”']);
    expect((await player.refused('GET', `/entries/${whisper.id}`)).status).toBe(404);
  });
});

test.each([
  [{ kind: 'SPEECH', character: 'bob' }, 403, 'Bob is not your character.'],
  [{ kind: 'NOTE', character: 'bob' }, 403, 'Bob is not your character.'],
  [{ kind: 'SPEECH', character: 'spy' }, 404, 'There is no character "spy".'],
  [{ kind: 'SCENE' }, 403, 'Only a GM can set a scene.'],
  [{ kind: 'NOTE' }, 403, 'Only a GM can make a note that names no character.'],
  [{ kind: 'SPEECH', character: 'ann', secret: true }, 403, 'Only a GM can keep something from the table.'],
  [{ kind: 'SPEECH' }, 400, 'Speech needs the `character` who speaks.'],
  [{ kind: 'SCENE', character: 'ann' }, 400, 'A scene takes no `character`.'],
])('a player is refused %j', async (input, status, detail) => {
  const gm = await service.newCampaign();
  const player = await gm.join('PLAYER');
  await player.add('ann');
  await gm.add('bob');
  await gm.add('spy', { kind: 'NPC', hidden: true });
  expect(await player.refused('POST', '/commands/narrate', { text: 'Hm', ...input })).toMatchObject({ status, detail });
});

describe('narration', () => {
  let gm, from;
  beforeAll(async () => {
    gm = await service.newCampaign();
    await gm.add('ann');
    ({ id: from } = await scene(gm, '# The [b]pier'));
    await note(gm, 'Rain.');
    await note(gm, '> Wind.');
    await say(gm, 'ann', '@everyone\n*run*!');
  });

  test.each([
    ['PLAIN', ['— # The [b]pier —', 'Rain. > Wind.', 'Ann says, “@°everyone *run*!”']],
    ['MARKDOWN', ['## \\# The \\[b\\]pier', 'Rain. \\> Wind.', '> **Ann** says, “@°everyone \\*run\\*!”']],
    ['BBCODE', ['[b][u]# The [°b]pier[/u][/b]', 'Rain. > Wind.', '[i][b]Ann[/b] says, “@°everyone *run*!”[/i]']],
  ])('sets a scene as a heading and speech as speech, each on its own line, in %s', async (format, expected) => {
    const { lines } = await gm.get(`/narration?from=${from}&format=${format}&lineLength=2000`);
    expect(lines.map((line) => line.replaceAll('\u2060', '°'))).toEqual(expected);
  });

  test('sets each line of a long speech by itself, within the length', async () => {
    const { id } = await say(gm, 'ann', 'I have come a long way for this.');
    expect((await gm.get(`/entries/${id}/narration?format=BBCODE&lineLength=32`)).lines).toEqual([
      '[i][b]Ann[/b] says, “I have[/i]',
      '[i]come a long way for[/i]',
      '[i]this.”[/i]',
    ]);
  });
});

describe('scenes', () => {
  let gm, player, pier, rain, below, rats, inn, ale;
  const titles = async (viewer, query = '') => (await viewer.all(`/scenes${query}`, 1)).map(({ title }) => title);
  const replayed = async (viewer, query) => (await viewer.all(`/replay?${query}`, 2)).map(({ entry }) => entry.id);
  beforeEach(async () => {
    gm = await service.newCampaign();
    player = await gm.join('PLAYER');
    [pier, rain] = [await scene(gm, 'The pier'), await note(gm, 'Rain.')];
    [below, rats] = [await scene(gm, 'Below', { secret: true }), await note(gm, 'Rats.')];
    [inn, ale] = [await scene(gm, 'The inn'), await note(gm, 'Ale.')];
  });

  test('are listed as far as the viewer may see, at any moment', async () => {
    expect(await titles(gm)).toEqual(['The pier', 'Below', 'The inn']);
    expect(await titles(player)).toEqual(['The pier', 'The inn']);
    expect(await titles(gm, `?at=${rats.id}`)).toEqual(['The pier', 'Below']);
  });

  test.each(['AS_CORRECTED', 'AS_FIRST_PLAYED'])('last until the next that the viewer sees, %s', async (telling) => {
    expect(await replayed(gm, `telling=${telling}&scene=${pier.id}`)).toEqual(ids([pier, rain]));
    expect(await replayed(player, `telling=${telling}&scene=${pier.id}`)).toEqual(ids([pier, rain, rats]));
    expect(await replayed(player, `telling=${telling}&scene=${inn.id}&from=${ale.id}`)).toEqual(ids([ale]));
    for (const { id } of [below, rain])
      expect((await player.refused('GET', `/replay?telling=${telling}&scene=${id}`)).detail).toBe(
        `There is no scene "${id}".`,
      );
  });

  test('follow a retcon, and keep their id when they are moved', async () => {
    const move = { move: { entry: inn.id, before: rain.id } };
    await gm.retcon([strike(below), amend(pier, { text: 'The quay' }), move]);
    const [first, second] = await gm.all('/scenes');
    expect([first.title, second.id]).toEqual(['The quay', inn.id]);
    for (const id of [second.id, second.entry])
      expect(await texts(gm, `?scene=${id}`)).toEqual(['The inn', 'Rain.', 'Rats.', 'Ale.']);
    expect(await replayed(gm, `telling=AS_FIRST_PLAYED&scene=${inn.id}`)).toEqual(ids([inn, ale]));
  });

  test('are named by a preview', async () => {
    const { changes } = await gm.retcon([insert(ale, 'narrate', { kind: 'SCENE', text: 'Dawn' })], {
      dryRun: true,
    });
    expect(changes.differences.map(({ text }) => text)).toEqual(['The scene “Dawn” is new.']);
  });
});

describe('in a fight', () => {
  let gm, bob;
  beforeEach(async () => {
    gm = await service.newCampaign();
    [, bob] = await gm.duel({ combatRating: 1 }, { combatRating: 1, maxHp: 1 });
  });

  test("words are told with it, unless they are a bystander's, and leave its turn and its deadline alone", async () => {
    await gm.do('setDeadline', { fight: 'f', seconds: 600 });
    await gm.add('cat');
    await gm.attack('ann', 'bob');
    const before = await gm.get('/fights/f');
    await say(gm, 'ann', 'Yield!');
    await say(gm, 'cat', 'Meow.');
    await note(gm, 'Thunder.');
    expect(await gm.get('/fights/f')).toEqual(before);
    expect((await texts(gm, '?fight=f')).slice(-2)).toEqual(['Ann says, “Yield!”', 'Thunder.']);
  });

  test('undoing a turn leaves what was said, and undoing an entry takes it back', async () => {
    await gm.attack('ann', 'bob');
    await say(gm, 'bob', 'Ha!');
    await gm.attack('bob', 'ann');
    await say(gm, 'ann', 'Typo');
    await gm.post('/undo', { fight: 'f' });
    await gm.post('/undo', { scope: 'TURN' });
    expect((await gm.all('/timeline')).slice(-2).map(({ command }) => command)).toEqual(['startFight', 'narrate']);
  });

  test('words are no conflict when it now goes on, or never starts', async () => {
    await gm.attack('ann', 'bob');
    const taunt = await say(gm, 'bob', 'Ha!');
    await gm.attack('bob', 'ann');
    await gm.trade();
    const lastWords = await say(gm, 'bob', 'Ouch.');
    expect((await gm.retcon([amend(bob, { maxHp: 5 })])).conflicts).toEqual([]);
    expect((await gm.get('/fights/f')).phase).toBe('DECLARING');
    const [start] = await gm.all('/timeline?fight=f');
    await gm.retcon([strike(start)], { onConflict: 'REPAIR' });
    expect(ids((await gm.all('/timeline')).filter(({ isVoid }) => !isVoid).slice(2))).toEqual(ids([taunt, lastWords]));
  });
});
