import {
  attack,
  blasted,
  cast,
  dailySpellSpent,
  duel,
  hit,
  knows,
  mage,
  minorSpell,
  paid,
  pass,
  reacted,
  skillSpent,
  speciality,
  spell,
  spellCountered,
  Table,
  tableOf,
  turnBegan,
} from '../../../../test/diceless/index.js';

const hunter = knows('INTERRUPTION', 'ACROBATICS');
const blast = cast('b', spell('DAMAGE', 2, 'a'));
const interrupted = (power) => [
  reacted('a', 'INTERRUPTION', { against: 'b' }),
  skillSpent('a', 'INTERRUPTION'),
  dailySpellSpent('b'),
  spellCountered('b', 'DAMAGE', power, 'a', 'INTERRUPTION'),
];

describe('Interruption', () => {
  it('needs INT 12', () => {
    expect(new Table().refusalOfSheet({ ...hunter, int: 11 })).toBe(
      'skill.interruption: Interruption needs INT 12 or more.',
    );
  });

  it('is only a reaction', () => {
    expect(duel(hunter).refusal('declare', pass('a', 'INTERRUPTION'))).toBe(
      "skill.interruption: Interruption is a reaction, and can't be declared.",
    );
  });

  it('cancels a major spell, whose caster spends a daily spell and no Sanity', () => {
    const t = duel(hunter, mage('DAMAGE'));
    t.turn(attack('a', 'b'), blast);
    expect(t.react('a', 'INTERRUPTION')).toEqual([...interrupted(2), hit('a', 'b', { guard: 1 }), turnBegan(2)]);
  });

  it('cancels a speciality', () => {
    const t = duel(hunter, mage('DAMAGE'));
    t.turn(pass('a'), cast('b', speciality('DAMAGE')));
    expect(t.react('a', 'INTERRUPTION', { against: 'b' })).toEqual([...interrupted(10), turnBegan(2)]);
  });

  it('is not offered after another skill', () => {
    expect(duel(hunter, mage('DAMAGE')).turn(pass('a', 'ACROBATICS'), blast)).toEqual([
      ...paid('b', 'DAMAGE', 2, 'a'),
      blasted('b', 'a', { prevented: 4, preventedBy: 'ACROBATICS' }),
      turnBegan(2),
    ]);
  });

  it("is not offered against an ally's spell, or a minor one", () => {
    const t = tableOf({ a: hunter, b: mage('DAMAGE'), c: mage() }).fight(['a', 'b'], 'c');
    expect(t.turn(pass('a'), cast('b', spell('DAMAGE', 1, 'c')), minorSpell('c', 'a'))).toEqual([
      ...paid('b', 'DAMAGE', 1, 'c'),
      blasted('b', 'c', { guard: 2 }),
      hit('c', 'a', { guard: 1, source: 'MINOR_SPELL' }, 'fight.minor-spell'),
      turnBegan(2),
    ]);
  });

  it('stops the one spell that it names', () => {
    const t = tableOf({ a: hunter, b: mage('DAMAGE'), c: mage('DAMAGE') }).fight('a', ['c', 'b']);
    t.turn(pass('a'), cast('c', spell('DAMAGE', 1, 'a')), blast);
    expect(t.refusal('react', { character: 'a', reaction: 'INTERRUPTION' })).toBe(
      'fight.reactions: Name, in `against`, an opponent whose major spell is still unanswered.',
    );
    expect(t.react('a', 'INTERRUPTION', { against: 'b' })).toEqual([
      ...interrupted(2).slice(0, 2),
      ...paid('c', 'DAMAGE', 1, 'a'),
      ...interrupted(2).slice(2),
      blasted('c', 'a', { guard: 2 }),
      turnBegan(2),
    ]);
  });
});
