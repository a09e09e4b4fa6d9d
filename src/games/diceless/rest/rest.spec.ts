import {
  ANN,
  dawnBroke,
  duel,
  fact,
  healed,
  mage,
  sanityRestored,
  spell,
  Table,
  tableOf,
  timePassed,
  usesRestored,
} from '../../../../test/diceless/index.js';

const rested = (character, minutes) => fact('CharacterRested', 'clock.rest', character, { minutes });

function weary() {
  const t = tableOf({ a: { ...mage('DIVINATION'), owner: 'ann' }, b: {} });
  t.rule('a', { hp: -1, severity: 'BLUNT' });
  t.rule('a', { hp: -1, permanentSanity: -1 });
  t.cast('a', spell('DIVINATION', 2));
  return t;
}

describe('A rest', () => {
  it('moves the clock once for all who share it, and under four hours restores nothing', () => {
    expect(weary().do('rest', { characters: ['a', 'b'], hours: 3.99 })).toEqual([
      rested('a', 239),
      rested('b', 239),
      timePassed(239),
    ]);
  });

  it.each([4, 7.99])('of %d hours restores Sanity to its ceiling, and nothing else', (hours) => {
    expect(
      weary()
        .do('rest', { characters: ['a'], hours })
        .slice(2),
    ).toEqual([sanityRestored('a', 2, 'clock.rest')]);
  });

  it('of eight hours heals blunt wounds too', () => {
    expect(
      weary()
        .do('rest', { characters: ['a'], hours: 8 })
        .slice(2),
    ).toEqual([sanityRestored('a', 2, 'clock.rest'), healed('a', 'e3', 'REST', 'clock.rest', { severity: 'BLUNT' })]);
  });

  it('does nothing for those who stay up', () => {
    expect(weary().do('rest', { characters: ['b'], hours: 8 })).toEqual([rested('b', 480), timePassed(480)]);
  });

  it.each([
    [0, 24],
    [10, 14],
    [22, 8],
  ])('overnight, begun %i hours after dawn, lasts %i hours', (hours, length) => {
    const t = tableOf({ a: {} });
    t.do('advanceTime', { days: 1, hours });
    expect(t.do('rest', { characters: ['a'], overnight: true })).toEqual([
      rested('a', length * 60),
      timePassed(length * 60),
      dawnBroke(),
    ]);
  });

  it('lasts a minute at least', () => {
    expect(weary().refusal('rest', { characters: ['a'] })).toBe('clock.rest: A rest lasts a minute at least.');
    expect(weary().refusal('rest', { characters: ['a'], hours: 1 / 60 })).toBeUndefined();
  });

  it("is refused to a fighter, and to someone else's character", () => {
    expect(duel().refusal('rest', { characters: ['a'], hours: 4 })).toBe("clock.rest: A can't rest in a fight.");
    expect(weary().refusal('rest', { characters: ['a', 'b'], hours: 4 }, ANN)).toBe(
      'FORBIDDEN table.rights: B is not your character.',
    );
  });
});

describe('The clock', () => {
  it('moves by days, hours and minutes, and never by nothing', () => {
    const t = new Table();
    expect(t.do('advanceTime', { days: 2, hours: 3, minutes: 4 })).toEqual([timePassed(3064), dawnBroke(2)]);
    expect(t.refusal('advanceTime', {})).toBe('clock.time: Say how many days, hours or minutes pass.');
  });

  it("restores everyone's daily uses at dawn, and not before", () => {
    const t = tableOf({ z: { utilitySkills: ['LARCENY'] }, a: mage('DIVINATION'), b: {} });
    t.cast('a', spell('DIVINATION', 1));
    t.do('useSkill', { character: 'z', skill: 'LARCENY' });
    t.rule('b', { hp: -1 });
    expect(t.do('advanceTime', { minutes: 1439 })).toEqual([timePassed(1439)]);
    expect(t.do('advanceTime', { minutes: 1 })).toEqual([
      timePassed(1),
      dawnBroke(),
      usesRestored('z', { skillPoints: 1 }),
      usesRestored('a', { spells: 1 }),
    ]);
    expect([t.character('z').skillPointsLeft, t.character('a').spellsLeft]).toEqual([2, 3]);
    expect(t.state.recovering.toArray()).toEqual(['b']);
  });
});
