import {
  attack,
  BOB,
  cast,
  fact,
  foundGone,
  hit,
  inFight,
  knows,
  mage,
  paid,
  pass,
  spell,
  tableOf,
  turnBegan,
} from '../../../../test/diceless/index.js';

const rule = 'spell.transportation';
const crowd = [...'bcdefghijkl'];
const carried = (character, fields = {}) =>
  fact('CharacterTransported', rule, character, { distance: 'NEXT_REGION', ...fields });

function refusalToCarry(strength, distance, count) {
  const t = tableOf({ a: mage('TRANSPORTATION'), ...Object.fromEntries(crowd.map((id) => [id, {}])) });
  const targets = crowd.slice(0, count).map((character) => ({ character }));
  return t.refusal('castSpell', { character: 'a', spell: { name: 'TRANSPORTATION', ...strength, distance, targets } });
}

describe('Transportation', () => {
  it('carries its caster to the next region unless told otherwise', () => {
    expect(tableOf({ a: mage('TRANSPORTATION') }).cast('a', spell('TRANSPORTATION', 1))).toEqual([
      ...paid('a', 'TRANSPORTATION', 1, 'a'),
      carried('a'),
    ]);
  });

  it.each([
    [{ power: 1 }, 'NEXT_REGION', 1],
    [{ power: 2 }, 'NEXT_REGION', 5],
    [{ power: 2 }, 'ANYWHERE', 1],
    [{ power: 3 }, 'NEXT_REGION', 5],
    [{ power: 3 }, 'ANYWHERE', 5],
    [{ special: true }, 'THE_MISTS', 10],
  ])('at %j carries to %s up to %i', (strength, distance, most) => {
    expect(refusalToCarry(strength, distance, most)).toBeUndefined();
    expect(refusalToCarry(strength, distance, most + 1)).toContain(`${rule}: The spell reaches ${most} target`);
  });

  it.each([
    [1, 'ANYWHERE'],
    [3, 'THE_MISTS'],
  ])('at power %i does not reach %s', (power, distance) => {
    expect(refusalToCarry({ power }, distance, 1)).toBe(
      `${rule}: Transportation at power ${power} doesn't reach that far.`,
    );
  });

  it('leaves behind whoever lacks the Waypoint, and is paid for all the same', () => {
    const t = tableOf({
      a: { ...mage('TRANSPORTATION'), waypoints: ['Hoelbrak', ' shaemoor'] },
      b: { waypoints: ['Hoelbrak'] },
    });
    const waypoint = 'Shaemoor ';
    expect(t.cast('a', { ...spell('TRANSPORTATION', 3, 'b', 'a'), distance: 'ANYWHERE', waypoint })).toEqual([
      ...paid('a', 'TRANSPORTATION', 3, 'b', 'a'),
      fact('TravellerLeftBehind', rule, 'b', { waypoint }),
      carried('a', { distance: 'ANYWHERE', waypoint }),
    ]);
  });

  it('carries only the willing', () => {
    const t = tableOf({ a: mage('TRANSPORTATION'), b: { owner: 'bob' } });
    const journey = { character: 'a', spell: spell('TRANSPORTATION', 1, 'b') };
    expect(t.refusal('castSpell', journey)).toBe(
      'FORBIDDEN consent.willing: B has not consented to Transportation. Their player can, with the consent command.',
    );
    t.do('consent', { character: 'b', deed: 'TRANSPORTATION' }, BOB);
    expect(t.refusal('castSpell', journey)).toBeUndefined();
  });

  it('needs no consent from its own caster', () => {
    const t = tableOf({ a: { ...mage('TRANSPORTATION'), owner: 'ann' } });
    expect(t.refusal('castSpell', { character: 'a', spell: spell('TRANSPORTATION', 1) })).toBeUndefined();
  });

  it('takes fighters out of a fight before any hit lands, though they still strike', () => {
    const t = tableOf({ a: mage('TRANSPORTATION'), b: {}, c: knows('DISENGAGE') }).fight(['a', 'c'], 'b');
    expect(t.turn(cast('a', spell('TRANSPORTATION', 1, 'c')), attack('c', 'b', 'DISENGAGE'), attack('b', 'c'))).toEqual(
      [
        ...paid('a', 'TRANSPORTATION', 1, 'c'),
        carried('c'),
        inFight('FighterEscaped', rule, 'c'),
        hit('c', 'b', { guard: 1 }),
        foundGone('b', 'c'),
        turnBegan(2),
      ],
    );
  });

  it('does not carry a fighter who has just escaped', () => {
    const t = tableOf({ a: mage('TRANSPORTATION'), b: {}, c: knows('ESCAPE_ARTIST') }).fight(['c', 'a'], 'b');
    expect(t.turn(pass('c', 'ESCAPE_ARTIST'), cast('a', spell('TRANSPORTATION', 1, 'c')), pass('b'))).toEqual([
      ...paid('a', 'TRANSPORTATION', 1, 'c'),
      inFight('FighterEscaped', 'skill.escape-artist', 'c'),
      turnBegan(2),
    ]);
  });
});
