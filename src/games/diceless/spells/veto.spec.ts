import {
  blasted,
  cast,
  declined,
  duel,
  fact,
  inFight,
  knows,
  mage,
  paid,
  pass,
  reactionsAwaited,
  rulingMade,
  spell,
  spellFailed,
  tableOf,
  turnBegan,
} from '../../../../test/diceless/index.js';

const lifted = (character) => fact('VetoLifted', 'magic.veto', character);
const vetoed = (character) => inFight('SpellVetoed', 'magic.veto', character);
const blast = cast('a', spell('DAMAGE', 1, 'b'));
const failed = spellFailed('a', 'DAMAGE', 1, 'VETO');

describe("The GM's veto", () => {
  it('makes the next spell fail at no cost, and only that one', () => {
    const t = tableOf({ a: mage('DAMAGE') });
    expect(t.rule('a', { failSpell: true })).toEqual([rulingMade('a'), fact('SpellVetoed', 'magic.veto', 'a')]);
    expect(t.cast('a', spell('DAMAGE', 1))).toEqual([lifted('a'), failed]);
    expect(t.cast('a', spell('DAMAGE', 1)).slice(0, -1)).toEqual(paid('a', 'DAMAGE', 1));
  });

  it('in a fight, holds for the turn, and leaves nothing to react to', () => {
    const t = duel(mage('DAMAGE'), knows('INTERRUPTION'));
    expect(t.rule('a', { failSpell: true })).toEqual([rulingMade('a'), vetoed('a')]);
    expect(t.turn(blast, pass('b'))).toEqual([failed, turnBegan(2)]);
    expect(t.turn(blast, pass('b'))).toEqual([reactionsAwaited]);
  });

  it('follows its caster into a fight, and waits for a spell', () => {
    const t = tableOf({ a: mage('DAMAGE'), b: {} });
    t.rule('a', { failSpell: true });
    t.fight('a', 'b').turn(pass('a'), pass('b'));
    expect(t.turn(blast)).toEqual([lifted('a'), vetoed('a')]);
    expect(t.turn(pass('b'))).toEqual([failed, turnBegan(3)]);
  });

  it('stops a Chaos reaction too', () => {
    const t = tableOf({ a: mage('DAMAGE'), b: mage('CHAOS') });
    t.rule('b', { failSpell: true });
    t.fight('a', 'b').turn(blast, pass('b'));
    expect(t.react('b', 'CHAOS').slice(1)).toEqual([
      lifted('b'),
      vetoed('b'),
      spellFailed('b', 'CHAOS', 1, 'VETO'),
      ...paid('a', 'DAMAGE', 1, 'b'),
      blasted('a', 'b', { guard: 2 }),
      turnBegan(2),
    ]);
  });

  it('spares whoever had already answered the spell with Chaos', () => {
    const t = tableOf({ a: mage('DAMAGE'), b: mage('CHAOS'), c: mage('DAMAGE') }).fight(['a', 'c'], 'b');
    t.turn(blast, cast('c', spell('DAMAGE', 1, 'b')), pass('b'));
    t.react('b', 'CHAOS', { against: 'a' });
    t.rule('a', { failSpell: true });
    expect(t.react('b', 'PASS')).toEqual([
      declined('b'),
      failed,
      ...paid('c', 'DAMAGE', 1, 'b'),
      blasted('c', 'b', { guard: 2 }),
      turnBegan(2),
    ]);
  });
});
