import { amend, insert, move, strike, threeHorrors } from '../../../test/timeline/story.js';
import { diceless } from '../../games/diceless/index.js';
import { Ends } from '../differences/ends.js';
import { consequences } from './consequences.js';

/** Only what every game must have. */
const bare = { ...diceless, fights: undefined, followUp: undefined, vocabulary: undefined };

describe('A game without fights', () => {
  it.each([undefined, 'KEEP_ENDINGS', 'PLAY_ON'])('takes every edit under %s, and their revert', async (mode) => {
    const { story, a, first, second, third } = await threeHorrors(bare);
    await story.do('editSheet', { character: 'a', notes: 'Shaken' });
    const before = await story.after();
    await story.retcon(
      [move(third, first), amend(second, { points: 1 }), insert(first, 'advanceTime', { minutes: 1 })],
      mode,
    );
    const struck = await story.retcon(strike(a), mode);
    expect(struck.kinds).toEqual(Array(4).fill('VOIDED'));
    await story.wait();
    await story.revert(struck, mode);
    expect([story.gauge('temporarySanity', 'a'), (await story.after()).length]).toEqual([5, before.length + 2]);
  });

  it('trims an entry', async () => {
    const { story } = await threeHorrors(bare);
    const b = await story.add('b');
    await story.do('loseSanity', { characters: ['a', 'b'], points: 1 });
    expect((await story.retcon(strike(b), 'KEEP_ENDINGS')).kinds).toEqual(['TRIMMED']);
  });

  it('undoes an entry, and has no turn to undo', async () => {
    const { story } = await threeHorrors(bare);
    await expect(story.undo('TURN')).rejects.toThrow('There is no turn to undo.');
    await expect(story.undo('TURN', 'f')).rejects.toThrow('There is no fight "f".');
    expect((await story.undo('ENTRY')).edits).toEqual([{ action: 'STRIKE', entry: 'e4' }]);
  });

  it.each([0, 260])('tells the consequences of a retcon with %i entries after it', async (length) => {
    const { story, first } = await threeHorrors(bare);
    for (let count = 0; count < length; count++) await story.do('advanceTime', { minutes: 1 });
    const before = story.timeline;
    await story.retcon(strike(first));
    const after = story.timeline;
    const ends = new Ends(bare, before.state, after.state, String);
    expect(await consequences({ before, after, shared: 1, slots: [] }, ends, story.read, async () => {})).toMatchObject(
      {
        characters: [{ character: 'a' }],
        fights: [],
      },
    );
  });
});
