import { amend, openDuel, Story, strike, threeHorrors } from '../../../test/timeline/story.js';
import { corrections, MOST_PROPOSED } from './corrections.js';

const listed = ({ timeline, read }, { id }, mostEdits = 1000) => corrections(timeline, id, read, mostEdits);
const labelsOf = async (...given) => (await listed(...given)).map(({ label }) => label);
const editsOf = async (kind, ...given) =>
  (await listed(...given)).filter((each) => each.kind === kind).map(({ character, edits }) => [character, edits]);

/** A fights B and C, who declare in that order. */
async function melee() {
  const story = new Story();
  for (const id of ['a', 'b', 'c', 'd']) await story.add(id, { maxHp: 9, combatSkills: ['DIRTY_TRICK'] });
  return { story, start: await story.fight('a', ['b', 'c']) };
}

describe('The corrections of an entry', () => {
  it('are only to strike it, if its command proposes none', async () => {
    const { story, first } = await threeHorrors();
    expect(await listed(story, first)).toEqual([
      { kind: 'STRIKE', label: 'This never happened', edits: [{ action: 'STRIKE', entry: first.id }] },
    ]);
    await expect(listed(story, { id: 'e9' })).rejects.toThrow('There is no entry "e9".');
  });

  it('amend it, or put a ruling before it', async () => {
    const { story } = await melee();
    const blow = await story.attack('a', 'b', 'DIRTY_TRICK');
    expect(await listed(story, blow)).toMatchObject([
      {
        label: "A's attack on B misses",
        edits: [{ action: 'INSERT', before: blow.id, command: { name: 'adjudicate' } }],
      },
      {
        label: "A doesn't use Dirty trick",
        edits: [{ action: 'AMEND', entry: blow.id, command: { name: 'declare' } }],
      },
      { label: 'A attacks C instead', edits: [{ command: { input: { target: 'c', skill: 'DIRTY_TRICK' } } }] },
      { kind: 'STRIKE' },
    ]);
  });

  it('leave out what the rules would refuse there', async () => {
    const { story } = await melee();
    await story.retcon(amend(story.log[2].entry, { heavyArmor: true }));
    expect(await labelsOf(story, await story.attack('a', 'b', 'DIRTY_TRICK'))).not.toContain('A attacks C instead');
  });

  it('start from what a trimmed entry did, and from what a void one asked', async () => {
    const { story, b } = await openDuel({ combatSkills: ['DIRTY_TRICK'] });
    const blow = await story.attack('a', 'b', 'DIRTY_TRICK');
    const retcon = await story.retcon(amend(b, { heavyArmor: true }));
    expect(await labelsOf(story, blow)).toEqual(["A doesn't use Dirty trick", 'This never happened']);
    await story.revert(retcon);
    await story.retcon(amend(b, { heavyArmor: true }), 'KEEP_ENDINGS');
    expect(await labelsOf(story, blow)).toContain("A's attack on B misses");
  });

  it('spell out its repairs, so that a ruling falls in its turn, if that is not too many edits', async () => {
    const { story } = await openDuel();
    const [, struck] = await story.trade();
    const blow = await story.attack('a', 'b');
    await story.retcon(strike(struck));
    const [[, edits]] = await editsOf('MISS', story, blow, 2);
    expect(edits.map(({ command }) => command.name)).toEqual(['declare', 'adjudicate']);
    expect(await editsOf('MISS', story, blow, 1)).toEqual([]);
  });

  it('take a fighter out of a fight with the moves that were theirs alone, up to the limit', async () => {
    const { story, start } = await melee();
    await story.attack('a', 'b');
    const [first, second] = [await story.attack('b', 'a'), await story.attack('c', 'a')];
    await story.horror('d', 1);
    await story.attack('a', 'b');
    await story.do('declareMany', { declarations: ['b', 'c'].map((character) => ({ character, action: 'PASS' })) });
    await story.attack('a', 'b');
    const third = await story.attack('b', 'a');
    await story.do('endFight', { fight: 'f' });
    await story.fight('b', 'd', { id: 'g' });
    await story.attack('b', 'd');
    const entriesOf = async (most) =>
      (await editsOf('LEAVE_OUT', story, start, most)).map(([who, edits]) => [
        who,
        ...edits.map(({ action, entry }) => `${action} ${entry}`),
      ]);
    const [amended, struck] = [`AMEND ${start.id}`, ({ id }) => `STRIKE ${id}`];
    expect(await entriesOf(1000)).toEqual([
      ['b', amended, struck(first), struck(third)],
      ['c', amended, struck(second)],
    ]);
    expect((await entriesOf(2))[0]).toEqual(['b', amended, struck(first)]);
  });

  it('are so many at most, however many its command proposes', async () => {
    const { game } = new Story();
    function* endless(input) {
      for (;;) yield { kind: 'RETARGET', label: 'Again', change: { instead: input } };
    }
    const loseSanity = { ...game.commands.loseSanity, corrections: endless };
    const { story, first } = await threeHorrors({ ...game, commands: { ...game.commands, loseSanity } });
    expect(await listed(story, first)).toHaveLength(MOST_PROPOSED + 1);
  });
});
