import {
  attack,
  brute,
  cast,
  duel,
  guardLost,
  hit,
  knows,
  mage,
  minorSpell,
  pass,
  spell,
  tableOf,
  turnBegan,
} from '../../../../test/diceless/index.js';

const trickster = knows('DIRTY_TRICK');
const trick = attack('a', 'b', 'DIRTY_TRICK');
const tricked = (toll) => hit('a', 'b', toll, 'skill.dirty-trick');

describe('Dirty trick', () => {
  it('takes 1 HP past a Guard that is up', () => {
    expect(duel(trickster).turn(trick, pass('b'))).toEqual([tricked({ hp: 1 }), turnBegan(2)]);
  });

  it('leaves any further points to meet the Guard', () => {
    expect(duel({ ...trickster, ...brute(3) }).turn(trick, pass('b'))).toEqual([
      tricked({ guard: 2, hp: 1 }),
      turnBegan(2),
    ]);
  });

  it('deals 1 more if the Guard is down', () => {
    const t = duel(trickster);
    t.rule('b', { guard: -2 });
    expect(t.turn(trick, pass('b'))).toEqual([tricked({ hp: 2 }), turnBegan(2)]);
  });

  it('judges the Guard as it was at the start of the turn', () => {
    const t = tableOf({ a: trickster, b: {}, c: knows('DISARMING') }).fight(['a', 'c'], 'b');
    expect(t.turn(trick, attack('c', 'b', 'DISARMING'), pass('b'))).toEqual([
      guardLost('b', 2, 'skill.disarming'),
      tricked({ hp: 1 }),
      turnBegan(2),
    ]);
  });

  it('is refused against heavy armor', () => {
    expect(duel(trickster, { heavyArmor: true }).refusal('declare', trick)).toBe(
      "skill.dirty-trick: Dirty trick doesn't work on B, who wears heavy armor.",
    );
  });

  it('goes only with an attack', () => {
    const t = duel({ ...trickster, ...mage('DAMAGE') });
    expect(t.refusal('declare', pass('a', 'DIRTY_TRICK'))).toBe(
      "skill.dirty-trick: Dirty trick doesn't go with a pass.",
    );
    expect(t.refusal('declare', cast('a', spell('DAMAGE', 1, 'b'), 'DIRTY_TRICK'))).toBe(
      "skill.dirty-trick: Dirty trick doesn't go with a cast.",
    );
    expect(t.refusal('declare', minorSpell('a', 'b', 'DIRTY_TRICK'))).toBeUndefined();
  });
});
