import {
  attack,
  brute,
  cast,
  duel,
  effectBegan,
  effectEnded,
  entered,
  fightEnded,
  guardGained,
  hit,
  inFight,
  knows,
  mage,
  paid,
  pass,
  shares,
  speciality,
  spell,
  tableOf,
  timePassed,
  turnBegan,
} from '../../../../test/diceless/index.js';

const party = () => tableOf({ a: mage('WARDING'), b: {} });
const warded = (id, bearer, power, fields = {}) =>
  effectBegan('a', id, 'WARD', 'spell.warding', { bearers: [bearer], power, guard: 2 * power, ...fields });

describe('Warding', () => {
  it.each([1, 2, 3])('at power %i gives twice that in Guard, for ten minutes a point', (power) => {
    const t = party();
    expect(t.cast('a', spell('WARDING', power, 'b'))).toEqual([
      ...paid('a', 'WARDING', power, 'b'),
      warded('e3', 'b', power, { minutes: 10 * power }),
    ]);
    expect([t.stand('a'), t.stand('b')]).toEqual(['2/3', `${2 + 2 * power}/3`]);
    expect(t.do('advanceTime', { minutes: 10 * power })).toEqual([
      timePassed(10 * power),
      effectEnded('b', 'e3', 'WARD', 'EXPIRED'),
    ]);
    expect(t.stand('b')).toBe('2/3');
  });

  it('is for its caster unless it names someone, and adds up', () => {
    const t = party();
    t.cast('a', spell('WARDING', 1));
    t.cast('a', spell('WARDING', 2));
    expect(t.stand('a')).toBe('8/3');
  });

  it('outlasts another ward that expires', () => {
    const t = party();
    t.cast('a', spell('WARDING', 1));
    t.cast('a', spell('WARDING', 2));
    t.do('advanceTime', { minutes: 10 });
    expect([t.stand('a'), t.state.characters.get('a').effects]).toEqual(['6/3', ['e4']]);
  });

  it('lasts through a fight that starts in its time, and no longer', () => {
    const t = party();
    t.cast('a', spell('WARDING', 1, 'b'));
    expect(t.fight('a', 'b').last.events).toContainEqual(entered('b', 'blue', { wards: 2 }));
    expect(t.do('advanceTime', { hours: 1 })).toEqual([timePassed(60)]);
    expect([t.stand('b'), t.effects()[0].minutesLeft]).toEqual(['4/3', 0]);
    expect(t.do('endFight', { fight: 'f' })).toEqual([
      fightEnded('CALLED_OFF'),
      effectEnded('b', 'e3', 'WARD', 'FIGHT_OVER', 'spell.warding'),
    ]);
  });

  it('in a fight, is up before the hits of its turn', () => {
    expect(duel(mage('WARDING'), brute(4)).turn(cast('a', spell('WARDING', 1)), attack('b', 'a'))).toEqual([
      ...paid('a', 'WARDING', 1, 'a'),
      warded('e4-a', 'a', 1),
      guardGained('a', 2, 'spell.warding'),
      hit('b', 'a', { guard: 4 }),
      effectEnded('a', 'e4-a', 'WARD', 'USED', 'spell.warding'),
      turnBegan(2),
    ]);
  });

  it.each([
    ['Disarming', [pass('a'), attack('b', 'a', 'DISARMING')], []],
    ['Rage', [pass('a', 'RAGE'), pass('b')], []],
    ['a hit that takes all the Guard', [pass('a'), attack('b', 'a', 'SHIELD_SLAM')], []],
    ['a hit that leaves some', [pass('a'), attack('b', 'a')], ['e3']],
  ])('lasts only while the Guard is up, as after %s', (_cause, moves, left) => {
    const t = tableOf({
      a: { ...mage('WARDING'), ...knows('RAGE'), wis: 8 },
      b: { ...brute(3), ...knows('DISARMING', 'SHIELD_SLAM'), shield: true },
    });
    t.cast('a', spell('WARDING', 1));
    t.fight('a', 'b').turn(...moves);
    expect(t.effects().map(({ id }) => id)).toEqual(left);
  });

  it('is wasted on a fighter who escapes', () => {
    const t = party()
      .add({ c: knows('ESCAPE_ARTIST') })
      .fight(['a', 'c'], 'b');
    expect(t.turn(cast('a', spell('WARDING', 1, 'c')), pass('c', 'ESCAPE_ARTIST'), pass('b'))).toEqual([
      ...paid('a', 'WARDING', 1, 'c'),
      inFight('FighterEscaped', 'skill.escape-artist', 'c'),
      turnBegan(2),
    ]);
  });

  it('has one target, and no points to spread', () => {
    const refusalOf = (spell) => party().refusal('castSpell', { character: 'a', spell });
    expect(refusalOf(spell('WARDING', 3, 'a', 'b'))).toBe('spell.warding: The spell reaches 1 target at most.');
    expect(refusalOf({ name: 'WARDING', power: 1, targets: shares({ b: 2 }) })).toBe(
      'spell.warding: The spell has no points to spread.',
    );
  });

  it('as a speciality, wards an area until it is ended', () => {
    expect(party().cast('a', speciality('WARDING'))).toEqual([
      ...paid('a', 'WARDING', 10),
      effectBegan('a', 'e3', 'AREA_WARD', 'spell.warding', { power: 3 }),
    ]);
  });
});
