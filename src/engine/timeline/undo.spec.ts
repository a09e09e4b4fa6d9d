import { exposed, insert, move, openDuel, Story, strike, threeHorrors, wonDuel } from '../../../test/timeline/story.js';

const nothing = (message) => ({ code: 'NOTHING_TO_UNDO', message });

/** A and B have traded blows in the fight "f", and then C and D in the fight "g". */
async function twoFights() {
  const { story } = await openDuel();
  for (const id of ['c', 'd']) await story.add(id);
  const second = await story.fight('c', 'd', { id: 'g' });
  await story.trade();
  await story.trade('c', 'd');
  return { story, second };
}

describe('Undoing an entry', () => {
  it('takes back the last one', async () => {
    const { story } = await threeHorrors();
    expect(await story.undo('ENTRY')).toMatchObject({ kind: 'UNDO', edits: [{ action: 'STRIKE', entry: 'e4' }] });
    expect(story.gauge('temporarySanity', 'a')).toBe(7);
  });

  it('takes back the last one of a fight, down to its start', async () => {
    const { story, second } = await twoFights();
    await story.undo('ENTRY', 'f');
    expect(await story.after(second)).toEqual(['a ATTACK b', 'c ATTACK d', 'd ATTACK c']);
    await story.undo('ENTRY', 'f');
    expect((await story.undo('ENTRY', 'f')).edits).toEqual([{ action: 'STRIKE', entry: 'e3' }]);
  });

  it('takes back a ruling on a fighter as the last one of that fight', async () => {
    const { story } = await twoFights();
    const horror = await story.horror('a', 1);
    await story.add('e');
    expect((await story.undo('ENTRY', 'f')).edits).toEqual([{ action: 'STRIKE', entry: horror.id }]);
  });

  it('is refused on an empty timeline, and for a fight that there is not', async () => {
    await expect(new Story().undo('ENTRY')).rejects.toMatchObject(nothing('There is no entry to undo.'));
    await expect(new Story().undo('ENTRY', 'f')).rejects.toThrow('There is no fight "f".');
  });
});

describe('Undoing a turn', () => {
  it('takes back its moves and the end that they led to, and leaves what followed', async () => {
    const { story, parry } = await wonDuel();
    await story.add('c');
    expect((await story.undo()).edits.map(({ entry }) => entry)).toEqual(['e6', 'e7']);
    expect([await story.after(parry), story.outcome()]).toEqual([['createDicelessCharacter c'], 'open on turn 2']);
  });

  it('takes back the GM’s end of the fight with it, and not a deadline that was set before it', async () => {
    const { story, start } = await openDuel();
    await story.do('setDeadline', { fight: 'f', seconds: 60 });
    await story.trade();
    await story.do('endFight', { fight: 'f' });
    await story.undo();
    expect(await story.after(start)).toEqual(['setDeadline']);
  });

  it('takes a ruling on its own, in a fight where nobody has moved yet', async () => {
    const { story, start } = await openDuel();
    await story.do('setDeadline', { fight: 'f', seconds: 60 });
    await story.horror('a', 1);
    await story.undo();
    expect(await story.after(start)).toEqual(['setDeadline']);
  });

  it('takes what belongs to no turn from between its moves, and rewrites no entry that did not wait on it', async () => {
    const { story, second } = await twoFights();
    await story.attack('a', 'b');
    await story.do('setDeadline', { fight: 'f', seconds: 60 });
    await story.attack('c', 'd');
    await story.add('e');
    await story.attack('b', 'a');
    expect([(await story.undo('TURN', 'f')).entries, (await story.after(second)).slice(4)]).toEqual([
      [],
      ['c ATTACK d', 'createDicelessCharacter e'],
    ]);
  });

  it('takes the last turn that was really played, with the void moves after it', async () => {
    const { story, start, opening } = await wonDuel();
    await story.retcon(insert(opening, 'adjudicate', exposed('b')));
    await story.undo();
    expect(await story.after(start)).toEqual([]);
  });

  it('finds a fight whose start was moved', async () => {
    const { story, start, opening } = await wonDuel();
    await story.retcon([move(start, opening), insert(start, 'advanceTime', { hours: 1 })]);
    await story.undo();
    expect(story.outcome()).toBe('open on turn 2');
  });

  it('leaves the play of other fights, and must be told which if several are open', async () => {
    const { story, second } = await twoFights();
    await expect(story.undo()).rejects.toMatchObject({
      code: 'FIGHT_REQUIRED',
      message: 'Several fights are open, so say which: f, g.',
    });
    await story.undo('TURN', 'f');
    expect(await story.after(second)).toEqual(['c ATTACK d', 'd ATTACK c']);
  });

  it('leaves it unplayed, though time has passed since', async () => {
    const { story, second } = await twoFights();
    await story.trade();
    const later = await story.wait();
    expect((await story.undo('TURN', 'f')).kinds).toEqual([]);
    expect((await story.now(later)).pins.openFights).toEqual([
      ['f', 2],
      ['g', 2],
    ]);
    await story.undo('TURN', 'f');
    expect((await story.now(later)).pins.openFights).toEqual([
      ['f', 1],
      ['g', 2],
    ]);
    expect(await story.after(second)).toEqual(['c ATTACK d', 'd ATTACK c', 'advanceTime']);
  });

  it('is refused where nobody has moved, or fought', async () => {
    for (const { story } of [await openDuel(), await threeHorrors()])
      await expect(story.undo()).rejects.toMatchObject(nothing('There is no turn to undo.'));
  });
});

describe('A rewind', () => {
  it('takes back all that came after an entry', async () => {
    const { story, first } = await threeHorrors();
    expect(await story.rewind(first)).toMatchObject({ kind: 'REWIND', splices: [[2, 2, 0]] });
    expect(story.gauge('temporarySanity', 'a')).toBe(9);
  });

  it('is refused to the last entry, and to one that there is not', async () => {
    const { story, third } = await threeHorrors();
    expect(() => story.rewind(third)).toThrow(expect.objectContaining(nothing('Nothing comes after entry e4.')));
    expect(() => story.rewind({ id: 'e9' })).toThrow('There is no entry "e9".');
  });
});

describe('Redo', () => {
  const cleared = expect.objectContaining({
    code: 'NOTHING_TO_REDO',
    message: expect.stringContaining('nothing to redo'),
  });

  it('brings back one undo or rewind after another, the latest first', async () => {
    const { story, a } = await threeHorrors();
    await story.undo('ENTRY');
    await story.rewind(a);
    expect((await story.redo()).kind).toBe('REDO');
    expect(story.gauge('temporarySanity', 'a')).toBe(7);
    await story.redo();
    expect(story.gauge('temporarySanity', 'a')).toBe(4);
    expect(() => story.redo()).toThrow(cleared);
  });

  it.each([
    ['play', ({ story }) => story.wait()],
    ['a retcon', ({ story, first }) => story.retcon(strike(first))],
  ])('is cleared by %s', async (_, write) => {
    const horrors = await threeHorrors();
    await horrors.story.undo('ENTRY');
    await write(horrors);
    expect(() => horrors.story.redo()).toThrow(cleared);
  });
});
