import {
  ANN,
  asked,
  attack,
  blasted,
  cast,
  casting,
  duel,
  effectBegan,
  effectEnded,
  fact,
  guardLost,
  hit,
  mage,
  minorSpell,
  paid,
  pass,
  reacted,
  speciality,
  spell,
  spellCountered,
  spellFailed,
  tableOf,
  turnBegan,
} from '../../../../test/diceless/index.js';

const chaosAt = (power) => casting({ name: 'CHAOS', power });
const unravel = (power, effect) => ({ name: 'CHAOS', power, effect });
const answered = (power) => reacted('b', 'CHAOS', { against: 'a', casting: chaosAt(power) });
const blast = cast('a', spell('DAMAGE', 2, 'b'));

describe('Chaos as a reaction', () => {
  it('cancels a spell of its power, and both casters pay, Chaos first', () => {
    const t = duel(mage('DAMAGE'), mage('CHAOS'));
    t.turn(blast, attack('b', 'a'));
    expect(t.react('b', 'CHAOS')).toEqual([
      answered(2),
      ...paid('b', 'CHAOS', 2),
      ...paid('a', 'DAMAGE', 2, 'b'),
      spellCountered('a', 'DAMAGE', 2, 'b'),
      hit('b', 'a', { guard: 1 }),
      turnBegan(2),
    ]);
  });

  it('may be stronger than the spell, but not weaker', () => {
    const t = duel(mage('DAMAGE'), mage('CHAOS'));
    t.turn(blast, pass('b'));
    expect(t.refusal('react', { character: 'b', reaction: 'CHAOS', power: 1 })).toBe(
      'spell.chaos: It takes Chaos at power 2 to counter that spell.',
    );
    expect(t.react('b', 'CHAOS', { power: 3 }).slice(0, 4)).toEqual([answered(3), ...paid('b', 'CHAOS', 3)]);
  });

  it.each([
    ['with too little Magical Potential', { magicalPotential: 1, majorSpells: ['CHAOS'] }, blast, pass('b')],
    ['against a speciality', mage('CHAOS'), cast('a', speciality('DAMAGE')), pass('b')],
    [
      'with no daily spell beyond the one declared',
      { magicalPotential: 1, majorSpells: ['CHAOS'] },
      cast('a', spell('DAMAGE', 1, 'b')),
      cast('b', spell('CHAOS', 1)),
    ],
  ])('is not offered %s', (_when, b, ...moves) => {
    expect(
      duel(mage('DAMAGE'), b)
        .turn(...moves)
        .at(-1),
    ).toEqual(turnBegan(2));
  });

  it('answers as many spells as it has daily spells for', () => {
    const t = tableOf({
      a: mage('DAMAGE'),
      b: { ...mage('CHAOS'), magicalPotential: 2 },
      c: mage('DAMAGE'),
      d: mage('DAMAGE'),
    }).fight(['a', 'c', 'd'], 'b');
    t.turn(blast, cast('c', spell('DAMAGE', 1, 'b')), cast('d', spell('DAMAGE', 1, 'b')), pass('b'));
    expect(t.react('b', 'CHAOS', { against: 'a' })).toEqual([answered(2)]);
    expect(t.react('b', 'CHAOS', { against: 'd' })).toEqual([
      reacted('b', 'CHAOS', { against: 'd', casting: chaosAt(1) }),
      ...paid('b', 'CHAOS', 2),
      ...paid('b', 'CHAOS', 1),
      ...paid('a', 'DAMAGE', 2, 'b'),
      spellCountered('a', 'DAMAGE', 2, 'b'),
      ...paid('c', 'DAMAGE', 1, 'b'),
      ...paid('d', 'DAMAGE', 1, 'b'),
      spellCountered('d', 'DAMAGE', 1, 'b'),
      blasted('c', 'b', { guard: 2 }),
      turnBegan(2),
    ]);
  });

  it('matches the power of the spell that it names', () => {
    const t = tableOf({ a: mage('DAMAGE'), b: mage('CHAOS'), c: mage('DAMAGE') }).fight(['c', 'a'], 'b');
    t.turn(cast('c', spell('DAMAGE', 1, 'b')), blast, pass('b'));
    expect(t.react('b', 'CHAOS', { against: 'a' })).toEqual([answered(2)]);
  });

  it('counters nothing if it fails', () => {
    const t = duel(mage('DAMAGE'), { ...mage('CHAOS'), sanity: 0 });
    t.rule('b', { hp: -2, guard: 2 });
    t.turn(blast, pass('b'));
    expect(t.react('b', 'CHAOS')).toEqual([
      answered(2),
      spellFailed('b', 'CHAOS', 2, 'WITHERING'),
      ...paid('a', 'DAMAGE', 2, 'b'),
      blasted('a', 'b', { guard: 4 }),
      turnBegan(2),
    ]);
  });

  it('is paid for even if the spell fails by itself', () => {
    const t = duel({ ...mage('DAMAGE'), sanity: 0, maxHp: 1 }, mage('CHAOS'));
    t.turn(blast, pass('b'));
    expect(t.react('b', 'CHAOS')).toEqual([
      answered(2),
      ...paid('b', 'CHAOS', 2),
      spellFailed('a', 'DAMAGE', 2, 'WITHERING'),
      turnBegan(2),
    ]);
  });
});

describe('Chaos as a counter outside a fight', () => {
  const countering = (counteredBy, cast = spell('ILLUSION', 2)) => ({
    character: 'a',
    spell: cast,
    counteredBy: { character: 'b', ...counteredBy },
  });
  const rivals = () => tableOf({ a: { ...mage('ILLUSION', 'CHAOS'), owner: 'ann' }, b: mage('CHAOS'), c: {} });

  it('is given with the spell that it cancels', () => {
    expect(rivals().do('castSpell', countering({}))).toEqual([
      ...paid('b', 'CHAOS', 2),
      ...paid('a', 'ILLUSION', 2),
      spellCountered('a', 'ILLUSION', 2, 'b'),
    ]);
  });

  it("is refused if it is too weak, meets a speciality, or is the caster's own", () => {
    const t = rivals();
    expect(t.refusal('castSpell', countering({ power: 1 }))).toBe(
      'spell.chaos: It takes Chaos at power 2 to counter that spell.',
    );
    expect(t.refusal('castSpell', countering({}, speciality('ILLUSION')))).toBe(
      "magic.speciality: Chaos can't counter a speciality.",
    );
    expect(t.refusal('castSpell', countering({ character: 'a' }))).toBe(
      "spell.chaos: A caster can't counter their own spell.",
    );
  });

  it('is refused from within a fight', () => {
    expect(rivals().fight('b', 'c').refusal('castSpell', countering({}))).toBe(
      "fight.declaration: B is in a fight, where a spell is declared as the turn's action.",
    );
  });

  it('needs the right to both casters', () => {
    expect(rivals().refusal('castSpell', countering({}), ANN)).toBe('FORBIDDEN table.rights: B is not your character.');
  });

  it('is not spent on a spell that the GM has vetoed', () => {
    const t = rivals();
    t.rule('a', { failSpell: true });
    expect(t.do('castSpell', countering({}))).toEqual([
      fact('VetoLifted', 'magic.veto', 'a'),
      spellFailed('a', 'ILLUSION', 2, 'VETO'),
    ]);
  });
});

describe('Chaos that unravels', () => {
  it('ends a lasting effect of up to its power', () => {
    const t = tableOf({ a: mage('ILLUSION'), b: mage('CHAOS') });
    t.cast('a', spell('ILLUSION', 2));
    expect(t.refusal('castSpell', { character: 'b', spell: unravel(1, 'e3') })).toBe(
      'spell.chaos: It takes Chaos at power 2 to unravel that.',
    );
    expect(t.cast('b', unravel(2, 'e3'))).toEqual([
      ...paid('b', 'CHAOS', 2),
      effectEnded('a', 'e3', 'ILLUSION', 'UNRAVELLED', 'spell.chaos'),
    ]);
    expect(t.refusal('castSpell', { character: 'b', spell: unravel(2, 'e3') })).toBe(
      'NOT_FOUND table.references: There is no lasting effect "e3".',
    );
  });

  it('takes a ward from what Guard is left, after the hits of the turn, and only once', () => {
    const t = tableOf({ a: mage('WARDING'), b: mage('CHAOS'), c: mage('CHAOS'), d: {} });
    t.cast('a', spell('WARDING', 1));
    t.fight('a', ['b', 'c', 'd']);
    expect(t.turn(pass('a'), cast('b', unravel(1, 'e5')), cast('c', unravel(1, 'e5')), attack('d', 'a'))).toEqual([
      ...paid('b', 'CHAOS', 1),
      ...paid('c', 'CHAOS', 1),
      hit('d', 'a', { guard: 1 }),
      effectEnded('a', 'e5', 'WARD', 'UNRAVELLED', 'spell.chaos'),
      guardLost('a', 2, 'spell.chaos'),
      turnBegan(2),
    ]);
  });

  it("reaches, in a fight, neither an enchantment nor an outsider's spell", () => {
    const t = tableOf({ a: mage('CHAOS'), b: {}, c: mage('ILLUSION') });
    t.cast('c', spell('ILLUSION', 1));
    t.do('enchant', { name: 'a ring', bearers: ['b'] });
    t.fight('a', 'b');
    for (const effect of ['e4', 'e5'])
      expect(t.refusal('declare', cast('a', unravel(1, effect)))).toBe(
        'spell.chaos: In a fight, Chaos unravels only a spell that a fighter cast or bears.',
      );
  });

  it('asks the GM what it does if it names no effect', () => {
    const t = tableOf({ a: mage('CHAOS') });
    expect(t.cast('a', spell('CHAOS', 1))).toEqual([
      ...paid('a', 'CHAOS', 1),
      asked('a', 'e2', 'UNRAVELLING', 1, 'What does the spell unravel?'),
    ]);
    expect(t.cast('a', { ...spell('CHAOS', 1), description: 'The seal' }).at(-1)).toEqual(
      asked('a', 'e3', 'UNRAVELLING', 1, 'The seal'),
    );
  });

  it('takes no character as its target', () => {
    expect(tableOf({ a: mage('CHAOS') }).refusal('castSpell', { character: 'a', spell: spell('CHAOS', 1, 'a') })).toBe(
      'spell.chaos: The spell takes no character as its target.',
    );
  });
});

describe('A Chaos Storm', () => {
  const storm = (id, bearers) => [
    effectBegan('a', id, 'CHAOS_STORM', 'spell.chaos', { bearers, power: 3 }),
    asked('a', id, 'CHAOS_STORM', 10, 'What does the wild magic of the storm do?'),
  ];

  it('stops its caster and its targets from casting until the GM ends it', () => {
    const t = tableOf({ a: mage('CHAOS'), b: mage('ILLUSION') });
    const illusion = { character: 'b', spell: spell('ILLUSION', 1) };
    expect(t.cast('a', speciality('CHAOS', 'b'))).toEqual([...paid('a', 'CHAOS', 10, 'b'), ...storm('e3', ['a', 'b'])]);
    t.do('advanceTime', { days: 30 });
    expect(t.refusal('castSpell', illusion)).toBe('spell.chaos: B is in a Chaos Storm, and can cast nothing.');
    t.do('dismissEffect', { effect: 'e3' });
    expect(t.refusal('castSpell', illusion)).toBeUndefined();
  });

  it('covers a whole fight, and stops minor spells too', () => {
    const t = duel(mage('CHAOS'), mage());
    expect(t.turn(cast('a', speciality('CHAOS')), pass('b'))).toEqual([
      ...paid('a', 'CHAOS', 10),
      ...storm('e4-a', ['a', 'b']),
      turnBegan(2),
    ]);
    t.turn(attack('a', 'b'));
    expect(t.refusal('declare', minorSpell('b', 'a'))).toBe(
      'spell.chaos: B is in a Chaos Storm, and can cast nothing.',
    );
  });

  it('lets go of those who leave it, its caster too', () => {
    const t = tableOf({ a: mage('CHAOS') });
    t.cast('a', speciality('CHAOS'));
    expect(t.do('setEffectBearers', { effect: 'e2', bearers: [] })).toEqual([
      fact('EffectLeft', 'spell.chaos', 'a', { effect: 'e2', name: 'the Chaos Storm' }),
    ]);
    expect(t.refusal('castSpell', { character: 'a', spell: unravel(3, 'e2') })).toBeUndefined();
  });

  it('unravels nothing', () => {
    const t = tableOf({ a: mage('CHAOS', 'ILLUSION') });
    t.cast('a', spell('ILLUSION', 1));
    expect(t.refusal('castSpell', { character: 'a', spell: { ...speciality('CHAOS'), effect: 'e2' } })).toBe(
      'spell.chaos: The speciality of Chaos raises a storm, and unravels nothing.',
    );
  });
});
