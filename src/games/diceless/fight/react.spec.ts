import {
  attack,
  blasted,
  cast,
  countered,
  declined,
  duel,
  fact,
  foundGone,
  hit,
  knows,
  mage,
  paid,
  pass,
  reacted,
  shares,
  spell,
  tableOf,
  turnBegan,
} from '../../../../test/diceless/index.js';

const trick = attack('c', 'a', 'DIRTY_TRICK');
const tricked = hit('c', 'a', { hp: 1 }, 'skill.dirty-trick');
const blast = cast('d', spell('DAMAGE', 1, 'b'));
const blastLands = [...paid('d', 'DAMAGE', 1, 'b'), blasted('d', 'b', { guard: 2 })];
const refusalOf = (t, character, reaction, more = {}) => t.refusal('react', { character, reaction, ...more });
const habit = (t, character, reaction, answer) => t.do('setStandingAnswer', { character, reaction, answer });

const ambush = (a = knows('VIGILANCE')) =>
  tableOf({ a, b: knows('INTERRUPTION'), c: knows('DIRTY_TRICK', 'DISARMING'), d: mage('DAMAGE') }).fight(
    ['a', 'b'],
    ['c', 'd'],
  );

function awaitingReactions(a = undefined, move = trick) {
  const t = ambush(a);
  t.turn(pass('a'), pass('b'), move, blast);
  return t;
}

describe('Reactions', () => {
  it('are awaited from everyone who has one, in any order', () => {
    const t = awaitingReactions();
    expect(t.fightView()).toMatchObject({ phase: 'REACTING', awaiting: ['a', 'b'] });
    expect(t.react('b', 'PASS')).toEqual([declined('b')]);
    expect(t.react('a', 'PASS')).toEqual([declined('a'), ...blastLands, tricked, turnBegan(2)]);
  });

  it('come only after the last declaration', () => {
    expect(refusalOf(ambush(), 'a', 'VIGILANCE')).toBe('fight.reactions: The turn is not waiting for reactions.');
  });

  it('are over for a fighter who has passed, or never had one', () => {
    const t = awaitingReactions();
    t.react('a', 'PASS');
    expect(refusalOf(t, 'a', 'VIGILANCE')).toBe('fight.reactions: A has no reaction left this turn.');
    expect(refusalOf(t, 'c', 'PASS')).toBe('fight.reactions: C has no reaction left this turn.');
  });

  it('need something to answer', () => {
    expect(refusalOf(awaitingReactions(knows('VIGILANCE', 'DISENGAGE')), 'a', 'DISENGAGE')).toBe(
      'fight.reactions: There is nothing for Disengage to answer.',
    );
  });

  it('have a power, a source or donors only if they are Chaos', () => {
    for (const more of [{ power: 1 }, { source: 'e1' }, { channel: shares({ b: 1 }) }])
      expect(refusalOf(awaitingReactions(), 'a', 'VIGILANCE', more)).toBe(
        'fight.reactions: Only Chaos has a power, a source or donors.',
      );
  });

  it("use the turn's one skill once", () => {
    const t = awaitingReactions(knows('VIGILANCE', 'INTERRUPTION'));
    t.react('a', 'VIGILANCE');
    expect(t.fightView().awaiting).toEqual(['b']);
    expect(refusalOf(t, 'a', 'INTERRUPTION')).toBe(
      'skill.interruption: A has used a skill this turn, so not Interruption too.',
    );
  });

  it("leave the turn's skill free if they do not need it", () => {
    const t = awaitingReactions(knows('DISENGAGE', 'INTERRUPTION'), attack('c', 'a', 'DISARMING'));
    t.react('a', 'DISENGAGE');
    expect(t.fightView().awaiting).toEqual(['a', 'b']);
  });

  it('leave it free after Chaos, and an answered spell is offered to nobody else', () => {
    const t = awaitingReactions({ ...knows('VIGILANCE'), ...mage('CHAOS') });
    t.react('a', 'CHAOS');
    expect(t.fightView().awaiting).toEqual(['a']);
    expect(refusalOf(t, 'a', 'CHAOS')).toBe(
      'fight.reactions: Name, in `against`, an opponent whose major spell is still unanswered.',
    );
  });

  it('are barred to the deranged, but for Chaos', () => {
    const t = awaitingReactions({ ...knows('VIGILANCE'), ...mage('CHAOS'), sanity: 0 });
    expect(refusalOf(t, 'a', 'VIGILANCE')).toBe('sanity.derangement: A is too deranged to use Vigilance.');
    expect(refusalOf(t, 'a', 'CHAOS')).toBeUndefined();
  });

  it('go with a fighter who forfeits', () => {
    const t = awaitingReactions();
    t.react('b', 'INTERRUPTION');
    t.do('forfeit', { character: 'b' });
    expect(t.react('a', 'PASS')).toEqual([
      declined('a'),
      ...paid('d', 'DAMAGE', 1, 'b'),
      foundGone('d', 'b', { source: 'MAJOR_SPELL', prevented: 2 }),
      tricked,
      turnBegan(2),
    ]);
  });

  it('hold up a fighter who would declare', () => {
    const t = duel(knows('VIGILANCE'), knows('INITIATIVE'));
    t.turn(attack('b', 'a', 'INITIATIVE'));
    expect(t.refusal('declare', pass('a'))).toBe('fight.reactions: The turn is waiting for a reaction.');
  });
});

describe('A standing answer', () => {
  it('reacts or passes without a pause', () => {
    const t = ambush();
    expect(habit(t, 'a', 'VIGILANCE', 'ALWAYS')).toEqual([
      fact('StandingAnswerSet', 'fight.reactions', 'a', { reaction: 'VIGILANCE', answer: 'ALWAYS' }),
    ]);
    habit(t, 'b', 'INTERRUPTION', 'NEVER');
    expect(t.turn(pass('a'), pass('b'), trick, blast)).toEqual([
      reacted('a', 'VIGILANCE'),
      declined('b'),
      ...paid('d', 'DAMAGE', 1, 'b'),
      countered('c', 'DIRTY_TRICK', 'a', 'skill.vigilance'),
      blastLands[3],
      hit('c', 'a', { guard: 1 }),
      turnBegan(2),
    ]);
  });

  it('leaves its fighter to be asked about any other reaction', () => {
    const t = awaitingReactions(knows('VIGILANCE', 'INTERRUPTION'));
    habit(t, 'a', 'VIGILANCE', 'NEVER');
    expect(t.fightView().awaiting).toEqual(['a', 'b']);
    expect(habit(t, 'a', 'INTERRUPTION', 'NEVER').slice(1)).toEqual([declined('a')]);
  });

  it('casts the weakest Chaos that will do', () => {
    const t = awaitingReactions(mage('CHAOS'));
    expect(habit(t, 'a', 'CHAOS', 'ALWAYS').slice(2, 5)).toEqual(paid('a', 'CHAOS', 1));
  });

  it('is not for a pass', () => {
    expect(ambush().refusal('setStandingAnswer', { character: 'a', reaction: 'PASS', answer: 'ALWAYS' })).toBe(
      'fight.reactions: A standing answer is for a reaction. To pass on one, answer NEVER.',
    );
  });
});
