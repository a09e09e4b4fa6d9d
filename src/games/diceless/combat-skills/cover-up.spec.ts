import {
  attack,
  blasted,
  brute,
  cast,
  duel,
  hit,
  knows,
  mage,
  minorSpell,
  paid,
  pass,
  spell,
  Table,
  tableOf,
  turnBegan,
  TWO_HANDED,
} from '../../../../test/diceless/index.js';

const knight = { ...knows('COVER_UP'), heavyArmor: true };
const absorbed = (prevented) => ({ prevented, preventedBy: 'COVER_UP' });
const against = (b, move) => duel(knight, b).turn(pass('a', 'COVER_UP'), move);

describe('Cover up', () => {
  it('needs heavy armor and CON 12', () => {
    const t = new Table();
    expect(t.refusalOfSheet({ ...knight, heavyArmor: false })).toBe('skill.cover-up: Cover up needs heavy armor.');
    expect(t.refusalOfSheet({ ...knight, con: 11 })).toBe('skill.cover-up: Cover up needs CON 12 or more.');
  });

  it('does not protect the Guard', () => {
    expect(against({}, attack('b', 'a'))).toEqual([hit('b', 'a', { guard: 1 }), turnBegan(2)]);
  });

  it('absorbs what overflows from a one-handed hit', () => {
    expect(against(brute(4), attack('b', 'a'))).toEqual([hit('b', 'a', { guard: 2, ...absorbed(2) }), turnBegan(2)]);
  });

  it('absorbs nothing of a two-handed hit', () => {
    expect(against({ ...brute(4), ...TWO_HANDED }, attack('b', 'a'))).toEqual([
      hit('b', 'a', { guard: 2, hp: 2 }),
      turnBegan(2),
    ]);
  });

  it('absorbs nothing of a Damage spell', () => {
    expect(against(mage('DAMAGE'), cast('b', spell('DAMAGE', 2, 'a')))).toEqual([
      ...paid('b', 'DAMAGE', 2, 'a'),
      blasted('b', 'a', { guard: 2, hp: 2 }),
      turnBegan(2),
    ]);
  });

  it('absorbs a minor spell, whatever its caster carries', () => {
    expect(against({ ...brute(3), ...TWO_HANDED, ...mage() }, minorSpell('b', 'a'))).toEqual([
      hit('b', 'a', { source: 'MINOR_SPELL', guard: 2, ...absorbed(1) }, 'fight.minor-spell'),
      turnBegan(2),
    ]);
  });

  it('absorbs Shield slam', () => {
    const slammer = { ...brute(2), ...knows('SHIELD_SLAM'), shield: true };
    expect(against(slammer, attack('b', 'a', 'SHIELD_SLAM'))).toEqual([
      hit('b', 'a', { guard: 2, ...absorbed(1) }, 'skill.shield-slam'),
      turnBegan(2),
    ]);
  });

  it('meets two-handed hits first, so that the Guard is spent on them', () => {
    const t = tableOf({ a: knight, b: {}, c: { ...brute(2), ...TWO_HANDED } }).fight('a', ['b', 'c']);
    expect(t.turn(pass('a', 'COVER_UP'), attack('b', 'a'), attack('c', 'a'))).toEqual([
      hit('c', 'a', { guard: 2 }),
      hit('b', 'a', absorbed(1)),
      turnBegan(2),
    ]);
  });
});
