import {
  attack,
  brute,
  countered,
  duel,
  guardGained,
  guardLost,
  hit,
  knows,
  pass,
  reacted,
  reactionsAwaited,
  skillSpent,
  Table,
  tableOf,
  turnBegan,
} from '../../../../test/diceless/index.js';

const fencer = knows('DISENGAGE', 'ACROBATICS');
const disarmer = knows('DISARMING');
const disengaged = [reacted('a', 'DISENGAGE'), skillSpent('a', 'DISENGAGE')];
const foiled = (character) => countered(character, 'DISARMING', 'a', 'skill.disengage');

describe('Disengage', () => {
  it('needs DEX 12', () => {
    expect(new Table().refusalOfSheet({ ...knows('DISENGAGE'), dex: 11 })).toBe(
      'skill.disengage: Disengage needs DEX 12 or more.',
    );
  });

  it('adds 1 Guard when declared, before any hit lands', () => {
    expect(duel(fencer, brute(3)).turn(attack('a', 'b', 'DISENGAGE'), attack('b', 'a'))).toEqual([
      guardGained('a', 1, 'skill.disengage'),
      hit('a', 'b', { guard: 1 }),
      hit('b', 'a', { guard: 3 }),
      turnBegan(2),
    ]);
  });

  it('adds it even if the target of the attack escapes', () => {
    const t = tableOf({ a: fencer, b: knows('ESCAPE_ARTIST'), c: {} }).fight('a', ['b', 'c']);
    t.turn(attack('a', 'b', 'DISENGAGE'), pass('b', 'ESCAPE_ARTIST'), pass('c'));
    expect(t.stand('a')).toBe('3/3');
  });

  it("can't be declared at Guard 0", () => {
    const t = duel(fencer);
    t.rule('a', { guard: -2 });
    expect(t.refusal('declare', pass('a', 'DISENGAGE'))).toBe(
      "skill.disengage: Disengage needs a Guard, and A's is down.",
    );
  });

  it('cancels every Disarming as a reaction, and the disarmers still deal no damage', () => {
    const t = tableOf({ a: fencer, b: disarmer, c: disarmer }).fight('a', ['b', 'c']);
    expect(t.turn(pass('a'), attack('b', 'a', 'DISARMING'), attack('c', 'a', 'DISARMING'))).toEqual([reactionsAwaited]);
    expect(t.react('a', 'DISENGAGE')).toEqual([...disengaged, foiled('b'), foiled('c'), turnBegan(2)]);
  });

  it('reacts even after another skill', () => {
    const t = duel(fencer, disarmer);
    t.turn(pass('a', 'ACROBATICS'), attack('b', 'a', 'DISARMING'));
    expect(t.react('a', 'DISENGAGE')).toEqual([...disengaged, foiled('b'), turnBegan(2)]);
  });

  it('is one use, whether declared or a reaction', () => {
    expect(duel(fencer, disarmer).turn(pass('a', 'DISENGAGE'), attack('b', 'a', 'DISARMING'))).toEqual([
      guardGained('a', 1, 'skill.disengage'),
      guardLost('a', 3, 'skill.disarming'),
      turnBegan(2),
    ]);
  });

  it('answers no other skill, and no Disarming of someone else', () => {
    const t = tableOf({ a: fencer, b: {}, c: disarmer, d: knows('DIRTY_TRICK') }).fight(['a', 'b'], ['c', 'd']);
    expect(t.turn(pass('a'), pass('b'), attack('c', 'b', 'DISARMING'), attack('d', 'a', 'DIRTY_TRICK'))).toEqual([
      guardLost('b', 2, 'skill.disarming'),
      hit('d', 'a', { hp: 1 }, 'skill.dirty-trick'),
      turnBegan(2),
    ]);
  });

  it('protects only its user, and only from Disarming', () => {
    const t = tableOf({ a: fencer, b: {}, c: disarmer, d: disarmer, e: knows('DIRTY_TRICK') }).fight(
      ['a', 'b'],
      ['c', 'd', 'e'],
    );
    t.turn(
      pass('a'),
      pass('b'),
      attack('c', 'a', 'DISARMING'),
      attack('d', 'b', 'DISARMING'),
      attack('e', 'a', 'DIRTY_TRICK'),
    );
    expect(t.react('a', 'DISENGAGE')).toEqual([
      ...disengaged,
      foiled('c'),
      guardLost('b', 2, 'skill.disarming'),
      hit('e', 'a', { hp: 1 }, 'skill.dirty-trick'),
      turnBegan(2),
    ]);
  });
});
