import {
  attack,
  cast,
  countered,
  duel,
  foundGone,
  guardGained,
  guardLost,
  hit,
  inFight,
  knows,
  mage,
  paid,
  pass,
  reacted,
  skillSpent,
  spell,
  Table,
  tableOf,
  turnBegan,
  TWO_HANDED,
} from '../../../../test/diceless/index.js';

const pike = { ...knows('LONGER_REACH'), ...TWO_HANDED };
const rifle = { ...knows('LONGER_REACH'), weapon: { twoHanded: true, ranged: true } };
const reach = (character, target) => attack(character, target, 'LONGER_REACH');
const heldOff = (character, by) => inFight('FighterHeldOff', 'skill.longer-reach', character, { by, turns: 1 });
const foiled = (character, by) => countered(character, 'LONGER_REACH', by, 'skill.longer-reach');
const fellShort = (target, fields = {}) => ({
  ...foundGone('b', target, fields),
  rule: 'skill.longer-reach',
  reason: 'HELD_OFF',
});
const parried = [reacted('b', 'LONGER_REACH'), skillSpent('b', 'LONGER_REACH')];

describe('Longer reach', () => {
  it('needs a two-handed weapon', () => {
    expect(new Table().refusalOfSheet(knows('LONGER_REACH'))).toBe(
      'skill.longer-reach: Longer reach needs a two-handed weapon.',
    );
  });

  it('keeps its target from dealing damage on the next turn, and on that turn only', () => {
    const t = duel(pike);
    expect(t.turn(reach('a', 'b'), attack('b', 'a'))).toEqual([
      hit('a', 'b', { guard: 1 }),
      hit('b', 'a', { guard: 1 }),
      heldOff('b', 'a'),
      turnBegan(2),
    ]);
    expect(t.fightView().fighters.map((fighter) => fighter.heldOff)).toEqual([false, true]);
    expect(t.turn(pass('a'), attack('b', 'a'))).toEqual([fellShort('a'), turnBegan(3)]);
    expect(t.turn(pass('a'), attack('b', 'a'))).toEqual([hit('b', 'a', { guard: 1 }), turnBegan(4)]);
  });

  it('protects everyone, from spells too', () => {
    const t = tableOf({ a: pike, b: mage('DAMAGE'), c: {} }).fight(['a', 'c'], 'b');
    t.turn(reach('a', 'b'), pass('c'), pass('b'));
    expect(t.turn(pass('a'), pass('c'), cast('b', spell('DAMAGE', 1, 'c')))).toEqual([
      ...paid('b', 'DAMAGE', 1, 'c'),
      fellShort('c', { source: 'MAJOR_SPELL', prevented: 2 }),
      turnBegan(3),
    ]);
  });

  it("leaves its target's other effects working", () => {
    const t = duel(pike, knows('DISARMING'));
    t.turn(reach('a', 'b'), pass('b'));
    expect(t.turn(pass('a'), attack('b', 'a', 'DISARMING'))).toEqual([
      guardLost('a', 2, 'skill.disarming'),
      turnBegan(3),
    ]);
  });

  it('works on a ranged weapon only from another', () => {
    expect(duel(pike, rifle).refusal('declare', reach('a', 'b'))).toBe(
      "skill.longer-reach: A melee weapon can't outreach B's ranged one.",
    );
    expect(duel(rifle, rifle).refusal('declare', reach('a', 'b'))).toBeUndefined();
  });

  it('cancels out when two fighters declare it on each other', () => {
    expect(duel(pike, pike).turn(reach('a', 'b'), reach('b', 'a'))).toEqual([
      foiled('a', 'b'),
      foiled('b', 'a'),
      hit('a', 'b', { guard: 1 }),
      hit('b', 'a', { guard: 1 }),
      turnBegan(2),
    ]);
  });

  it('stands when its target uses theirs on someone else', () => {
    const t = tableOf({ a: pike, b: pike, c: {} }).fight(['a', 'c'], 'b');
    expect(t.turn(reach('a', 'b'), pass('c'), reach('b', 'c'))).toEqual([
      hit('a', 'b', { guard: 1 }),
      hit('b', 'c', { guard: 1 }),
      heldOff('b', 'a'),
      heldOff('c', 'b'),
      turnBegan(2),
    ]);
  });

  it('is cancelled by a reaction of its own kind, even after another skill', () => {
    const t = duel(pike, { ...pike, ...knows('LONGER_REACH', 'DISENGAGE') });
    t.turn(reach('a', 'b'), pass('b', 'DISENGAGE'));
    expect(t.react('b', 'LONGER_REACH')).toEqual([
      ...parried,
      foiled('a', 'b'),
      guardGained('b', 1, 'skill.disengage'),
      hit('a', 'b', { guard: 1 }),
      turnBegan(2),
    ]);
  });

  it('is no reaction to any other skill', () => {
    expect(duel(knows('DISARMING'), pike).turn(attack('a', 'b', 'DISARMING'), pass('b'))).toEqual([
      guardLost('b', 2, 'skill.disarming'),
      turnBegan(2),
    ]);
  });

  it('is no reaction for a melee weapon against a ranged one', () => {
    expect(duel(rifle, pike).turn(reach('a', 'b'), pass('b'))).toEqual([
      hit('a', 'b', { guard: 1 }),
      heldOff('b', 'a'),
      turnBegan(2),
    ]);
  });

  it("does not cancel a ranged weapon's use along with a melee one's", () => {
    const t = tableOf({ a: pike, b: pike, c: rifle }).fight(['a', 'c'], 'b');
    t.turn(reach('a', 'b'), reach('c', 'b'), pass('b'));
    expect(t.react('b', 'LONGER_REACH')).toEqual([
      ...parried,
      foiled('a', 'b'),
      hit('a', 'b', { guard: 1 }),
      hit('c', 'b', { guard: 1 }),
      heldOff('b', 'c'),
      turnBegan(2),
    ]);
  });
});
