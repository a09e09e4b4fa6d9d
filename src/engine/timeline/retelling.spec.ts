import {
  amend,
  exposed,
  insert,
  miss,
  move,
  openDuel,
  Story,
  strike,
  threeHorrors,
  wonDuel,
} from '../../../test/timeline/story.js';
import { labelled } from './edit-plan.js';
import { resolveOrVoid } from './resolve.js';

describe('An entry of which only a part is no longer legal', () => {
  async function trick() {
    const duel = await openDuel({ combatSkills: ['DIRTY_TRICK'] });
    const played = await duel.story.attack('a', 'b', 'DIRTY_TRICK');
    await duel.story.attack('b', 'a');
    return { ...duel, played, armor: amend(duel.b, { heavyArmor: true }) };
  }

  it('is void if conflicts are merely repaired', async () => {
    const { story, start, armor } = await trick();
    expect((await story.retcon(armor)).kinds).toEqual(['VOIDED']);
    expect(await story.after(start)).toEqual(['a ATTACK b DIRTY_TRICK (void)', 'b ATTACK a']);
  });

  it.each(['KEEP_ENDINGS', 'PLAY_ON'])('is trimmed under %s, and keeps its whole input', async (mode) => {
    const { story, start, played, armor } = await trick();
    expect((await story.retcon(armor, mode)).conflicts).toEqual([{ kind: 'TRIMMED', entry: played.id }]);
    expect(await story.after(start)).toEqual(['a ATTACK b (without Dirty trick)', 'b ATTACK a']);
    expect((await story.now(played)).command).toEqual(played.command);
  });

  it.each([undefined, 'KEEP_ENDINGS', 'PLAY_ON'])('stays trimmed, with no conflict, under %s', async (mode) => {
    const { story, a, start, armor } = await trick();
    await story.retcon(armor, 'KEEP_ENDINGS');
    expect((await story.retcon(amend(a, { combatRating: 1 }), mode)).kinds).toEqual([]);
    expect(await story.after(start)).toEqual(['a ATTACK b (without Dirty trick)', 'b ATTACK a']);
  });

  it('is whole again when a later retcon lets it', async () => {
    const { story, b, start, armor } = await trick();
    await story.retcon(armor, 'KEEP_ENDINGS');
    expect((await story.retcon(amend(b, { heavyArmor: false }))).kinds).toEqual(['BROUGHT_BACK']);
    expect(await story.after(start)).toEqual(['a ATTACK b DIRTY_TRICK', 'b ATTACK a']);
  });

  it('is as it was first recorded after a revert, with no conflict', async () => {
    const { story, played, armor } = await trick();
    const retcon = await story.retcon(armor, 'KEEP_ENDINGS');
    await story.attack('a', 'b');
    expect([(await story.revert(retcon)).kinds, await story.now(played)]).toEqual([[], played]);
  });

  it('stays void if an earlier retcon left it so, and this one does not bear on it', async () => {
    const { story, a, armor } = await trick();
    await story.retcon(armor);
    const { entries } = await story.retcon(amend(a, { notes: 'Sly' }), 'KEEP_ENDINGS');
    expect(entries.map(({ id }) => id)).toEqual([a.id]);
  });

  it('comes back trimmed if this retcon takes away what else stood in its way', async () => {
    const { story, a, start, armor } = await trick();
    const { entries } = await story.retcon([
      armor,
      insert(start, 'adjudicate', { character: 'a', hp: -3, reason: 'A trap' }),
    ]);
    await story.retcon(strike(entries[1]), 'KEEP_ENDINGS');
    expect((await story.after(a)).slice(1)).toEqual(['startFight f', 'a ATTACK b (without Dirty trick)', 'b ATTACK a']);
  });

  it('leaves out a character who is gone, though another now bears the id', async () => {
    const story = new Story();
    await story.add('a');
    const b = await story.add('b');
    const both = await story.do('loseSanity', { characters: ['a', 'b'], points: 2 });
    await story.retcon([strike(b), insert(both, b.command.name, b.command.input)], 'KEEP_ENDINGS');
    expect((await story.after()).at(-1)).toBe('loseSanity a (without "b")');
    expect(['a', 'b'].map((id) => story.gauge('temporarySanity', id))).toEqual([8, 10]);
  });

  it('is a conflict again when more of it is left out, and not when what is left out is renamed', async () => {
    const story = new Story();
    const [, b, c] = [await story.add('a'), await story.add('b'), await story.add('c')];
    const start = await story.fight('a', ['b', 'c']);
    await story.retcon(insert(start, 'adjudicate', { character: 'c', hp: -3, reason: 'A trap' }), 'KEEP_ENDINGS');
    expect((await story.retcon(amend(c, { name: 'Cy' }))).kinds).toEqual([]);
    expect((await story.now(start)).trimmed.leftOut).toEqual(['Cy']);
    expect((await story.retcon(strike(b))).kinds).toEqual(['VOIDED']);
  });
});

it.each([
  ['KEEP_ENDINGS', 'a PASS'],
  ['PLAY_ON', 'a ATTACK b'],
])('Under %s, an attack on someone who is gone becomes %s, in every later retcon too', async (mode, move) => {
  const story = new Story();
  const [a, , c] = [await story.add('a'), await story.add('b'), await story.add('c')];
  const start = await story.fight('a', ['b', 'c']);
  await story.attack('a', 'c');
  await story.retcon(strike(c), mode);
  await story.retcon(amend(a, { maxHp: 4 }), mode === 'PLAY_ON' ? 'KEEP_ENDINGS' : 'PLAY_ON');
  expect(await story.after(start)).toEqual([expect.stringContaining(`${move} (without `)]);
});

describe('An entry of which nothing is legal', () => {
  it('is void if it would take more repairs than any story could', async () => {
    const { story } = await openDuel();
    const blow = await story.attack('a', 'b');
    const { resolution } = resolveOrVoid(story.game, story.timeline.state, {
      ...blow,
      pins: { ...blow.pins, turn: 1e9 },
    });
    expect(resolution.void).toEqual({ rule: 'table.pins', message: 'Too much would have had to happen first.' });
  });

  it('is not confused with one that meets a fault in the rules', async () => {
    const { story, first } = await threeHorrors();
    const followUp = () => {
      throw new RangeError('A bug.');
    };
    const faulty = await story.under({ ...story.game, followUp });
    await expect(faulty.preview(strike(first))).rejects.toThrow(RangeError);
    await expect(faulty.preview(amend(first, {}))).rejects.toThrow(RangeError);
    expect(() => labelled('Edit 1', followUp)).toThrow(RangeError);
  });

  it('is void in every mode, with the rule that it breaks', async () => {
    const { story, a, first } = await threeHorrors();
    expect((await story.retcon(strike(a), 'PLAY_ON')).kinds).toEqual(['VOIDED', 'VOIDED', 'VOIDED']);
    expect(await story.now(first)).toEqual({
      ...first,
      events: [],
      void: { rule: 'table.pins', message: 'The character "a" that this named was not there.' },
    });
  });

  it('is void, and not trimmed, once its fight has ended sooner', async () => {
    const { story, opening, parry } = await wonDuel();
    await story.retcon(insert(opening, 'adjudicate', exposed('b')), 'PLAY_ON');
    expect([await story.after(parry), story.outcome()]).toEqual([
      ['a ATTACK b (void)', 'b ATTACK a (void)'],
      'red on turn 1',
    ]);
  });
});

describe('What an earlier retcon repaired', () => {
  it('stays so through a retcon that does not bear on it', async () => {
    const { story, a, answer } = await wonDuel();
    await story.wait();
    await story.retcon(insert(answer, 'adjudicate', miss('a')));
    const { kinds } = await story.retcon(amend(a, { notes: 'Unlucky' }), 'KEEP_ENDINGS');
    expect([kinds, await story.after(answer)]).toEqual([[], ['advanceTime (repaired)']]);
  });

  it('keeps a win that came of its assumed passes', async () => {
    const { story, b, blow, answer } = await wonDuel();
    await story.wait();
    await story.retcon(strike(answer));
    expect([await story.after(blow), story.outcome()]).toEqual([['advanceTime (repaired)'], 'red on turn 2']);
    await story.retcon(amend(b, { maxHp: 3 }), 'KEEP_ENDINGS');
    expect(await story.after(blow)).toEqual(['+ b PASS', '+ endFight LAST_STANDING red', 'advanceTime']);
  });
});

it('An entry is void for its own fault if its command cannot trim it, or trims it to something illegal', async () => {
  const { story, first } = await threeHorrors();
  const voidWith = (trim) => {
    const game = { ...story.game, commands: { loseSanity: { ...story.game.commands.loseSanity, trim } } };
    const pins = { ...first.pins, characters: [['a', 'e9']], facts: ['unknown'] };
    return resolveOrVoid(game, story.timeline.state, { ...first, pins, trims: 'PLAY_ON' }).resolution.void.message;
  };
  const another = (input) => ({ input: { ...input, characters: ['b'] }, leftOut: ['A'] });
  expect([undefined, another].map(voidWith)).toEqual(Array(2).fill('The character "a" that this named was not there.'));
});

test('void moves that are carried to an earlier turn are played on towards, and never repaired with passes', async () => {
  const { story, start, opening, blow, answer } = await wonDuel();
  await story.retcon(insert(opening, 'adjudicate', exposed('b')), 'PLAY_ON');
  expect((await story.retcon(move(blow, opening, answer), 'PLAY_ON')).kinds).not.toContain('REPAIRED');
  expect((await story.after(start)).slice(1, 5)).toEqual([
    '+ a ATTACK b',
    '+ b ATTACK a',
    'a ATTACK b (void)',
    'b ATTACK a (void)',
  ]);
});
