import {
  effectBegan,
  effectEnded,
  hpLost,
  mage,
  paid,
  rulingMade,
  speciality,
  spell,
  tableOf,
  timePassed,
} from '../../../../test/diceless/index.js';

const seeEntry = () => tableOf({ a: mage('ILLUSION'), b: {}, c: {} });
const conjured = (fields) => effectBegan('a', 'e4', 'ILLUSION', 'spell.illusion', fields);

describe('Illusion', () => {
  it.each([1, 2, 3])('at power %i lasts ten minutes a point', (power) => {
    const t = seeEntry();
    expect(t.cast('a', { ...spell('ILLUSION', power, 'b'), description: 'A cow' })).toEqual([
      ...paid('a', 'ILLUSION', power, 'b'),
      conjured({ bearers: ['b'], power, minutes: 10 * power, description: 'A cow' }),
    ]);
    expect(t.do('advanceTime', { minutes: 10 * power - 1 })).toEqual([timePassed(10 * power - 1)]);
    expect(t.do('advanceTime', { minutes: 1 })).toEqual([timePassed(1), effectEnded('a', 'e4', 'ILLUSION', 'EXPIRED')]);
  });

  it('covers more than one character only at power 3', () => {
    const refusalAt = (power) =>
      seeEntry().refusal('castSpell', { character: 'a', spell: spell('ILLUSION', power, 'b', 'c') });
    expect([refusalAt(2), refusalAt(3)]).toEqual(['spell.illusion: The spell reaches 1 target at most.', undefined]);
  });

  it('outlasts its caster falling, if it has its minutes', () => {
    const t = seeEntry();
    t.cast('a', spell('ILLUSION', 1));
    expect(t.rule('a', { hp: -3 })).toEqual([rulingMade('a'), hpLost('a', 3, 'RULING', 'gm.ruling')]);
  });

  it('as a speciality, lasts until its caster is at 0 HP', () => {
    const t = seeEntry();
    expect(t.cast('a', speciality('ILLUSION', 'b'))).toEqual([
      ...paid('a', 'ILLUSION', 10, 'b'),
      conjured({ bearers: ['b'], power: 3 }),
    ]);
    t.do('advanceTime', { days: 365 });
    t.rule('b', { hp: -3 });
    t.rule('a', { hp: -2 });
    expect(t.rule('a', { hp: -1 })).toEqual([
      rulingMade('a'),
      hpLost('a', 1, 'RULING', 'gm.ruling'),
      effectEnded('a', 'e4', 'ILLUSION', 'CASTER_FELL', 'spell.illusion'),
    ]);
  });
});
