import {
  asked,
  blasted,
  cast,
  duel,
  mage,
  paid,
  pass,
  shares,
  speciality,
  spell,
  tableOf,
  turnBegan,
} from '../../../../test/diceless/index.js';

const spread = (power, points) => cast('a', { name: 'DAMAGE', power, targets: shares(points) });
const melee = () => tableOf({ a: mage('DAMAGE'), b: {}, c: {}, d: {}, e: {} }).fight(['a', 'd'], ['b', 'c']);

describe('Damage', () => {
  it.each([
    [1, { guard: 2 }],
    [2, { guard: 2, hp: 2 }],
    [3, { guard: 2, hp: 4 }],
  ])('at power %i deals twice that to a lone target, Guard first', (power, toll) => {
    expect(duel(mage('DAMAGE'), { maxHp: 9 }).turn(cast('a', spell('DAMAGE', power, 'b')), pass('b'))).toEqual([
      ...paid('a', 'DAMAGE', power, 'b'),
      blasted('a', 'b', toll),
      turnBegan(2),
    ]);
  });

  it('is spread as its caster likes, and need not be used up', () => {
    expect(melee().turn(spread(3, { b: 1, c: 3 }), pass('d'), pass('b'), pass('c'))).toEqual([
      ...paid('a', 'DAMAGE', 3, 'b', 'c'),
      blasted('a', 'b', { guard: 1 }),
      blasted('a', 'c', { guard: 2, hp: 1 }),
      turnBegan(2),
    ]);
  });

  it('may hold points back from a lone target', () => {
    expect(duel(mage('DAMAGE')).turn(spread(3, { b: 1 }), pass('b'))).toEqual([
      ...paid('a', 'DAMAGE', 3, 'b'),
      blasted('a', 'b', { guard: 1 }),
      turnBegan(2),
    ]);
  });

  it.each([
    [spread(1, { b: 2, c: 1 }), 'The spell has only 2 points to spread.'],
    [spread(1, { d: 1 }), 'D is not an opponent.'],
    [spread(1, { e: 1 }), 'E is not standing in this fight.'],
    [spread(1, {}), 'The spell needs a target.'],
    [cast('a', spell('DAMAGE', 1, 'b', 'c')), 'Say how many points each target gets.'],
    [cast('a', spell('DAMAGE', 1, 'b', 'b')), 'A target is named twice.'],
  ])('refuses a bad spread (%#)', (move, message) => {
    expect(melee().refusal('declare', move)).toBe(`spell.damage: ${message}`);
  });

  it('is refused against a fighter who has left', () => {
    const t = melee();
    t.do('forfeit', { character: 'c' });
    expect(t.refusal('declare', spread(1, { c: 1 }))).toBe('spell.damage: C is not standing in this fight.');
  });

  it('takes no character as its target outside a fight, where the GM says what it does', () => {
    const t = tableOf({ a: mage('DAMAGE'), b: {} });
    expect(t.refusal('castSpell', { character: 'a', spell: spell('DAMAGE', 1, 'b') })).toBe(
      'spell.damage: The spell takes no character as its target.',
    );
    expect(t.cast('a', { ...spell('DAMAGE', 1), description: 'The door' })).toEqual([
      ...paid('a', 'DAMAGE', 1),
      asked('a', 'e3', 'DESTRUCTION', 1, 'The door'),
    ]);
  });

  it('as a speciality, leaves the wreckage to the GM', () => {
    expect(duel(mage('DAMAGE')).turn(cast('a', speciality('DAMAGE')), pass('b'))).toEqual([
      ...paid('a', 'DAMAGE', 10),
      asked('a', 'e4-a', 'DESTRUCTION', 10, 'What does the spell destroy?'),
      turnBegan(2),
    ]);
  });
});
