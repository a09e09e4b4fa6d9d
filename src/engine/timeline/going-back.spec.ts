import { amend, exposed, insert, openDuel, strike, wonDuel } from '../../../test/timeline/story.js';

describe.each(['KEEP_ENDINGS', 'PLAY_ON'])('under %s', (mode) => {
  test('a move that was really played comes back before any is made up, even with a ruling between', async () => {
    const { story, start } = await openDuel();
    const first = await story.attack('a', 'b');
    await story.do('adjudicate', exposed('a'));
    await story.attack('b', 'a');
    const played = await story.after(start);
    const { entries } = await story.retcon(insert(first, 'declare', { character: 'b', action: 'PASS' }));

    await story.retcon(strike(entries[0]), mode);
    expect(await story.after(start)).toEqual(played);
  });

  test('a revert leaves all that stood before its retcon as it stood, repairs and all', async () => {
    const { story, b } = await wonDuel();
    await story.wait();
    await story.retcon(amend(b, { maxHp: 3 }));
    const calledOff = await story.entries();
    const won = await story.retcon(amend(b, { maxHp: 1 }));
    const later = await story.horror('a', 1);

    await story.revert(won, mode);
    expect(await story.entries()).toEqual([...calledOff, later]);
  });

  test('a revert keeps an ending that its retcon made, once the table has played on from it', async () => {
    const { story, b, answer } = await wonDuel();
    await story.retcon(amend(b, { maxHp: 3 }));
    const won = await story.retcon(amend(b, { maxHp: 1 }));
    await story.wait();

    await story.revert(won, mode);
    expect(story.outcome()).toMatch(/^red on turn/);
    expect((await story.after(answer)).at(-1)).toBe('advanceTime');
  });
});
