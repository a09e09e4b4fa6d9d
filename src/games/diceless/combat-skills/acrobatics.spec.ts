import {
  attack,
  brute,
  cast,
  duel,
  giveUp,
  guardLost,
  hit,
  knows,
  mage,
  pass,
  spell,
  Table,
  tableOf,
  turnBegan,
} from '../../../../test/diceless/index.js';

const acrobat = knows('ACROBATICS');
const dodged = (prevented) => ({ prevented, preventedBy: 'ACROBATICS' });

describe('Acrobatics', () => {
  it('needs DEX 12 and no heavy armor', () => {
    const t = new Table();
    expect(t.refusalOfSheet({ ...acrobat, dex: 11 })).toBe('skill.acrobatics: Acrobatics needs DEX 12 or more.');
    expect(t.refusalOfSheet({ ...acrobat, heavyArmor: true })).toBe(
      'skill.acrobatics: Acrobatics needs no heavy armor.',
    );
  });

  it('avoids a blow, while its user still attacks', () => {
    expect(duel(acrobat).turn(attack('a', 'b', 'ACROBATICS'), attack('b', 'a'))).toEqual([
      hit('a', 'b', { guard: 1 }),
      hit('b', 'a', dodged(1)),
      turnBegan(2),
    ]);
  });

  it('lets nothing overflow, from any number of attackers', () => {
    const t = tableOf({ a: acrobat, b: brute(5), c: {} }).fight('a', ['b', 'c']);
    expect(t.turn(pass('a', 'ACROBATICS'), attack('b', 'a'), attack('c', 'a'))).toEqual([
      hit('b', 'a', dodged(5)),
      hit('c', 'a', dodged(1)),
      turnBegan(2),
    ]);
  });

  it('does not avoid the point that passes the Guard', () => {
    const t = duel(acrobat, { ...brute(3), ...knows('DIRTY_TRICK') });
    expect(t.turn(pass('a', 'ACROBATICS'), attack('b', 'a', 'DIRTY_TRICK'))).toEqual([
      hit('b', 'a', { hp: 1, ...dodged(2) }, 'skill.dirty-trick'),
      turnBegan(2),
    ]);
  });

  it('avoids nothing once Disarming has broken the Guard', () => {
    const t = tableOf({ a: acrobat, b: {}, c: knows('DISARMING') }).fight('a', ['b', 'c']);
    expect(t.turn(pass('a', 'ACROBATICS'), attack('b', 'a'), attack('c', 'a', 'DISARMING'))).toEqual([
      guardLost('a', 2, 'skill.disarming'),
      hit('b', 'a', { hp: 1 }),
      turnBegan(2),
    ]);
  });

  it('is refused at Guard 0', () => {
    const t = duel(acrobat, brute(2));
    t.turn(pass('a'), attack('b', 'a'));
    expect(t.refusal('declare', pass('a', 'ACROBATICS'))).toBe(
      "skill.acrobatics: Acrobatics needs a Guard, and A's is down.",
    );
  });

  it('lasts for one turn, once a fight', () => {
    const t = duel(acrobat);
    t.turn(pass('a', 'ACROBATICS'), pass('b'));
    expect(t.refusal('declare', pass('a', 'ACROBATICS'))).toBe(
      'fight.declaration: A has already used Acrobatics in this fight.',
    );
    expect(t.turn(pass('a'), attack('b', 'a'))).toEqual([hit('b', 'a', { guard: 1 }), turnBegan(3)]);
  });

  it('goes with a cast, but not with yielding', () => {
    const t = duel({ ...acrobat, ...mage('DAMAGE') });
    expect(t.refusal('declare', cast('a', spell('DAMAGE', 1, 'b'), 'ACROBATICS'))).toBeUndefined();
    expect(t.refusal('declare', { ...giveUp('a'), skill: 'ACROBATICS' })).toBe(
      "skill.acrobatics: Acrobatics doesn't go with yielding.",
    );
  });
});
