import {
  attack,
  blasted,
  brute,
  cast,
  defeated,
  duel,
  inFight,
  mage,
  paid,
  pass,
  shares,
  speciality,
  spell,
  tableOf,
  turnBegan,
  wonBy,
} from '../../../../test/diceless/index.js';

const SPARRING = { sparring: true };
const restored = (character) => inFight('SparringEnded', 'fight.sparring', character);

describe('Sparring', () => {
  it('leaves both fighters as they entered it, with a winner', () => {
    const t = tableOf({ a: { ...mage('DAMAGE'), sanity: 2 }, b: {} });
    t.rule('b', { hp: -1 });
    const before = [t.character('a'), t.character('b')];
    expect(t.fight('a', 'b', SPARRING).last.events[0]).toEqual(
      inFight('FightStarted', 'fight.sparring', undefined, { sides: ['red', 'blue'], sparring: true }),
    );
    expect(t.turn(cast('a', spell('DAMAGE', 3, 'b')), pass('b')).slice(-4)).toEqual([
      defeated('b'),
      wonBy('red'),
      restored('a'),
      restored('b'),
    ]);
    expect([t.character('a'), t.character('b')]).toEqual(before);
  });

  it('allows no spell that would outlast it', () => {
    const t = duel(mage('DAMAGE', 'WARDING', 'ILLUSION'), {}, SPARRING);
    for (const lasting of [spell('ILLUSION', 1), speciality('DAMAGE')])
      expect(t.refusal('declare', cast('a', lasting))).toBe(
        'fight.sparring: In sparring, only plain Damage and Warding can be declared.',
      );
    expect(t.refusal('declare', cast('a', spell('WARDING', 1)))).toBeUndefined();
  });

  it('draws on no donor or enchantment, and leaves a link unused', () => {
    const t = tableOf({ a: mage('CHANNELING', 'DAMAGE'), b: {}, c: {} });
    t.cast('a', spell('CHANNELING', 1, 'c'));
    t.do('enchant', { name: 'a wand', bearers: ['a'], grant: { spell: 'DAMAGE', power: 1, usesPerDay: 1 } });
    t.fight('a', 'b', SPARRING);
    for (const payer of [{ channel: shares({ c: 1 }) }, { source: 'e5' }])
      expect(t.refusal('declare', cast('a', { ...spell('DAMAGE', 1, 'b'), ...payer }))).toBe(
        'fight.sparring: No donor or enchantment pays for a spell in sparring.',
      );
    expect(t.turn(cast('a', spell('DAMAGE', 1, 'b')), pass('b'))).toEqual([
      ...paid('a', 'DAMAGE', 1, 'b'),
      blasted('a', 'b', { guard: 2 }),
      turnBegan(2),
    ]);
  });

  it('neither kills the defeated nor drops their illusions', () => {
    const t = tableOf({ a: mage('ILLUSION'), b: {}, c: brute(5) });
    t.cast('a', speciality('ILLUSION'));
    expect(t.fight(['a', 'b'], 'c', SPARRING).turn(pass('a'), pass('b'), attack('c', 'a')).slice(1)).toEqual([
      defeated('a'),
      turnBegan(2),
    ]);
    expect(t.refusal('recordDeath', { character: 'a' })).toBe('fight.sparring: Nobody dies of sparring.');
  });

  it('does not undo the time that passes during it', () => {
    const t = tableOf({ a: { ...mage('WARDING'), sanity: 1 }, b: {} });
    t.cast('a', spell('WARDING', 1));
    t.fight('a', 'b', SPARRING).do('advanceTime', { days: 7 });
    t.do('endFight', { fight: 'f' });
    expect(t.character('a')).toMatchObject({ hp: 3, spellsLeft: 3, strainMinutesLeft: 0 });
  });

  it('gives back nothing that was spent before it on the same day', () => {
    const t = tableOf({ a: mage('WARDING'), b: {} });
    t.cast('a', spell('WARDING', 1));
    t.fight('a', 'b', SPARRING).do('endFight', { fight: 'f' });
    expect(t.character('a').spellsLeft).toBe(2);
  });
});
