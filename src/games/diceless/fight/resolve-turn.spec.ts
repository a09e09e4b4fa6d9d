import {
  attack,
  brute,
  defeated,
  duel,
  fightEnded,
  foundGone,
  giveUp,
  hit,
  pass,
  tableOf,
  turnBegan,
  wonBy,
  yielded,
} from '../../../../test/diceless/index.js';

const frail = { combatRating: 1, maxHp: 1 };

describe('A turn', () => {
  it('lands its hits in ascending DEX, on Guard and then HP', () => {
    const t = tableOf({ a: { dex: 8 }, b: { ...brute(2), dex: 14 }, c: {} }).fight('a', ['b', 'c']);
    expect(t.turn(attack('a', 'b'), attack('c', 'a'), attack('b', 'a'))).toEqual([
      hit('a', 'b', { guard: 1 }),
      hit('c', 'a', { guard: 1 }),
      hit('b', 'a', { guard: 1, hp: 1 }),
      turnBegan(2),
    ]);
  });

  it('lets a fighter who falls strike, and takes no HP below 0', () => {
    const t = duel({ ...frail, ...brute(5) }, frail);
    expect(t.turn(attack('a', 'b'), attack('b', 'a'))).toEqual([
      hit('a', 'b', { guard: 1, hp: 1, overkill: 3 }),
      hit('b', 'a', { guard: 1 }),
      defeated('b'),
      wonBy('red'),
    ]);
    expect(t.fightView()).toMatchObject({ phase: 'OVER', winner: 'red', turn: 1, awaiting: [] });
    expect([t.stand('a'), t.stand('b')]).toEqual(['1/1', '1/0']);
  });

  it('ends in a draw when the last on both sides fall', () => {
    const t = duel(brute(5), brute(5));
    expect(t.turn(attack('a', 'b'), attack('b', 'a')).slice(2)).toEqual([
      defeated('a'),
      defeated('b'),
      fightEnded('NOBODY_STANDING'),
    ]);
    expect(t.fightView().winner).toBeNull();
  });

  it('lets whoever yields leave after its hits', () => {
    expect(duel().turn(giveUp('a'), attack('b', 'a'))).toEqual([
      hit('b', 'a', { guard: 1 }),
      yielded('a'),
      wonBy('blue'),
    ]);
    expect(duel({}, brute(5)).turn(giveUp('a'), attack('b', 'a')).slice(1)).toEqual([defeated('a'), wonBy('blue')]);
  });

  it('is followed by another while each side has someone standing', () => {
    const t = tableOf({ a: {}, b: {}, c: {}, d: brute(5) }).fight(['a', 'b', 'c'], 'd');
    expect(t.turn(giveUp('a'), pass('b'), pass('c'), attack('d', 'b')).slice(1)).toEqual([
      yielded('a'),
      defeated('b'),
      turnBegan(2),
    ]);
    expect(t.fightView().fighters.map(({ status }) => status)).toEqual(['YIELDED', 'DEFEATED', 'STANDING', 'STANDING']);
    expect(['a', 'b'].map((id) => t.character(id).fight)).toEqual([null, 'f']);
  });

  it('does not wait for a fighter who is brought to 0 HP before declaring', () => {
    const t = tableOf({ a: {}, b: {}, c: {} }).fight('a', ['b', 'c']);
    t.turn(attack('a', 'c'), pass('b'));
    expect(t.rule('c', { hp: -3 }).slice(2)).toEqual([defeated('c'), foundGone('a', 'c'), turnBegan(2)]);
  });

  it('lets one who had declared by then act', () => {
    const t = duel();
    t.turn(attack('a', 'b'));
    t.rule('a', { hp: -3 });
    expect(t.turn(pass('b'))).toEqual([hit('a', 'b', { guard: 1 }), defeated('a'), wonBy('blue')]);
  });
});
