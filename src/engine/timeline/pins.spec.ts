import { amend, insert, miss, openDuel, Story, strike, wonDuel } from '../../../test/timeline/story.js';
import { diceless } from '../../games/diceless/index.js';
import { isThere, mayLackPins, pin } from './pins.js';

/** The log as a release that knew neither premises nor asides would have stored it. */
async function asFirstReleased(story) {
  const old = new Story();
  for (const { entry } of story.log) {
    const { characters, fight, turn, openFights } = entry.pins;
    const isAside = entry.command.name === 'loseSanity' && fight;
    const pins = isAside ? { characters, openFights: [[fight[0], turn]] } : { characters, fight, turn, openFights };
    await old.append({ entry: { ...entry, pins, rulesVersion: 1 } });
  }
  return old;
}

describe.each([
  ['Recorded today', (story) => story],
  ['Recorded by the first release', asFirstReleased],
])('%s,', (_, stored) => {
  it('the death of one who was down is void once they no longer were', async () => {
    const { story: played, answer } = await wonDuel();
    const death = await played.do('recordDeath', { character: 'b' });
    const story = await stored(played);
    await story.retcon(insert(answer, 'adjudicate', miss('a')), 'KEEP_ENDINGS');
    expect((await story.now(death)).void.rule).toBe('table.pins');
  });

  it('that death stands while they still were', async () => {
    const { story: played, a } = await wonDuel();
    await played.do('recordDeath', { character: 'b' });
    const story = await stored(played);
    expect((await story.retcon(amend(a, { maxHp: 5 }))).entries).toHaveLength(1);
  });

  it('the death of one who was standing rests on nothing', async () => {
    const played = new Story();
    const a = await played.add('a');
    await played.do('recordDeath', { character: 'a' });
    const story = await stored(played);
    expect((await story.retcon(amend(a, { maxHp: 5 }))).kinds).toEqual([]);
  });

  it('a horror that a fighter meets goes void with the fight', async () => {
    const { story: played, start } = await openDuel();
    await played.horror('a', 3);
    const story = await stored(played);
    await story.retcon(strike(start));
    expect(story.gauge('temporarySanity', 'a')).toBe(10);
  });

  it('it is undone with its turn', async () => {
    const { story: played, start } = await openDuel();
    await played.trade();
    await played.attack('a', 'b');
    await played.horror('a', 3);
    const story = await stored(played);
    await story.undo();
    expect(await story.after(start)).toEqual(['a ATTACK b', 'b ATTACK a']);
  });

  it('or with the turn before, if nobody has declared yet', async () => {
    const { story: played, start } = await openDuel();
    await played.trade();
    await played.horror('a', 3);
    const story = await stored(played);
    await story.undo();
    expect(await story.after(start)).toEqual([]);
  });

  it('and is void if its turn never comes', async () => {
    const { story: played, b } = await openDuel();
    await played.trade();
    await played.trade();
    const horror = await played.horror('a', 3);
    const story = await stored(played);
    await story.retcon(amend(b, { combatRating: 1, maxHp: 1 }));
    expect((await story.now(horror)).void).toEqual({ rule: 'table.pins', message: 'The fight "f" was over by then.' });
  });
});

it('A horror that also strikes a bystander belongs to no turn', async () => {
  const { story, start } = await openDuel();
  await story.add('c');
  await story.trade();
  await story.do('loseSanity', { characters: ['a', 'c'], points: 1 });
  await story.undo();
  expect(await story.after(start)).toEqual(['createDicelessCharacter c', 'loseSanity a,c']);
});

it.each([
  [true, 'recordDeath', {}, {}],
  [false, 'recordDeath', {}, { rulesVersion: diceless.version }],
  [false, 'recordDeath', {}, { void: {} }],
  [true, 'loseSanity', { openFights: [['f', 1]] }, {}],
  [false, 'loseSanity', { openFights: [] }, {}],
  [false, 'loseSanity', {}, {}],
  [false, 'adjudicate', { turn: 1, openFights: [['f', 1]] }, {}],
  [false, 'editSheet', { openFights: [['f', 1]] }, {}],
])('It is %s that a stored %s with the pins %j and %j needs pinning again', (lacks, name, pins, more) => {
  expect(mayLackPins(diceless, { rulesVersion: 1, command: { name, input: {} }, pins, ...more })).toBe(lacks);
});

it('A character is there if it is the one that was pinned, or if none was', async () => {
  const { game, timeline } = (await openDuel()).story;
  const pins = { characters: [['b', 'e9']] };
  expect(['a', 'b', 'c'].map((id) => isThere(game, timeline.state, pins, id))).toEqual([true, false, false]);
});

it('An entry that names nobody who is there rests on nothing', async () => {
  const death = { name: 'recordDeath', input: { character: 'ghost' } };
  expect(pin(diceless, diceless.initialState, death)).toEqual({ characters: [['ghost', '']], openFights: [] });
});
