import { cast, fact, healed, mage, paid, shares, speciality, spell, tableOf } from '../../../../test/diceless/index.js';

const mended = (character, entry, fields = {}) =>
  healed(character, entry, 'SPELL', 'spell.healing', { by: 'a', ...fields });
const ward = () => tableOf({ a: mage('HEALING'), b: { maxHp: 5 }, c: {} });
const refusalOf = (t, spell) => t.refusal('castSpell', { character: 'a', spell });

describe('Healing', () => {
  it('closes serious wounds before blunt ones, the newest first', () => {
    const t = ward();
    for (const severity of ['BLUNT', 'SERIOUS', 'SERIOUS', 'BLUNT']) t.rule('b', { hp: -1, severity });
    expect(t.cast('a', spell('HEALING', 3, 'b'))).toEqual([
      ...paid('a', 'HEALING', 3, 'b'),
      mended('b', 'e6'),
      mended('b', 'e5'),
      mended('b', 'e7', { severity: 'BLUNT' }),
    ]);
  });

  it('spreads its points, and heals nobody beyond their maximum', () => {
    const t = ward();
    t.rule('b', { hp: -3 });
    t.rule('c', { hp: -1 });
    expect(t.cast('a', { name: 'HEALING', power: 3, targets: shares({ b: 1, c: 2 }) })).toEqual([
      ...paid('a', 'HEALING', 3, 'b', 'c'),
      mended('b', 'e4'),
      mended('c', 'e5'),
    ]);
    expect([t.stand('b'), t.stand('c')]).toEqual(['2/3', '2/3']);
  });

  it('has one point, for one target, for each point of power', () => {
    expect(refusalOf(ward(), spell('HEALING', 1, 'b', 'c'))).toBe('spell.healing: The spell reaches 1 target at most.');
    expect(refusalOf(ward(), { name: 'HEALING', power: 1, targets: shares({ b: 2 }) })).toBe(
      'spell.healing: The spell has only 1 point to spread.',
    );
  });

  it('leaves a permanent wound', () => {
    const t = ward();
    t.rule('b', { hp: -1, severity: 'PERMANENT' });
    expect(t.cast('a', spell('HEALING', 1, 'b'))).toEqual(paid('a', 'HEALING', 1, 'b'));
  });

  it('is refused while its caster or its target is in a fight', () => {
    expect(
      ward()
        .fight('a', 'c')
        .refusal('declare', cast('a', spell('HEALING', 1, 'a'))),
    ).toBe("spell.healing: Healing can't be cast in a fight.");
    expect(refusalOf(ward().fight('b', 'c'), spell('HEALING', 1, 'b'))).toBe(
      'spell.healing: B is in a fight, out of reach of those who are not.',
    );
  });

  it('as a speciality, brings back someone who died within the hour, at 0 HP', () => {
    const t = ward();
    t.do('advanceTime', { hours: 2 });
    t.do('recordDeath', { character: 'b' });
    t.do('advanceTime', { hours: 1 });
    expect(t.cast('a', speciality('HEALING', 'b'))).toEqual([
      ...paid('a', 'HEALING', 10, 'b'),
      fact('CharacterRevived', 'spell.healing', 'b'),
    ]);
    expect(t.character('b')).toMatchObject({ dead: false, hp: 0 });
  });

  it('comes too late after that hour', () => {
    const t = ward();
    t.do('recordDeath', { character: 'b' });
    t.do('advanceTime', { minutes: 61 });
    expect(refusalOf(t, speciality('HEALING', 'b'))).toBe('spell.healing: B has been dead for more than an hour.');
    expect(refusalOf(t, spell('HEALING', 1, 'c'))).toBeUndefined();
  });

  it('heals only the living, and revives only the dead', () => {
    const t = ward();
    t.do('recordDeath', { character: 'b' });
    expect(refusalOf(t, spell('HEALING', 1, 'b'))).toBe('spell.healing: B is dead.');
    expect(refusalOf(t, speciality('HEALING', 'c'))).toBe('spell.healing: C is not dead.');
  });
});
