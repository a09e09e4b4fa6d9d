import {
  ANN,
  attack,
  cast,
  duel,
  fightEnded,
  inFight,
  mage,
  pass,
  spell,
  tableOf,
  wonBy,
  yielded,
} from '../../../../test/diceless/index.js';
import { diceless } from '../index.js';

const offered = (character) => inFight('TruceOffered', 'fight.truce', character);

describe('The GM', () => {
  it('ends a fight at any time, and what was declared comes to nothing', () => {
    const t = duel(mage('DAMAGE'));
    t.turn(cast('a', spell('DAMAGE', 3, 'b')));
    expect(t.do('endFight', { fight: 'f' })).toEqual([fightEnded('CALLED_OFF')]);
    expect(t.fightView()).toMatchObject({ phase: 'OVER', winner: null, declarations: [] });
  });

  it('may name one of its sides the winner', () => {
    const t = duel();
    expect(t.refusal('endFight', { fight: 'f', winner: 'a' })).toBe(
      'fight.end: The sides of that fight are "red" and "blue".',
    );
    expect(t.do('endFight', { fight: 'f', winner: 'blue' })).toEqual([fightEnded('CALLED_OFF', 'blue')]);
  });

  it('ends only a fight that is going on', () => {
    const t = duel();
    t.do('endFight', { fight: 'f' });
    expect(t.refusal('endFight', { fight: 'f' })).toBe('fight.end: The fight "f" is over.');
    expect(t.refusal('endFight', { fight: 'g' })).toBe('NOT_FOUND table.references: There is no fight "g".');
  });
});

describe('A truce', () => {
  it('ends the fight when everyone standing has offered it', () => {
    const t = duel();
    expect(t.do('offerTruce', { character: 'b' })).toEqual([offered('b')]);
    expect(t.refusal('offerTruce', { character: 'b' })).toBe('fight.truce: B has already offered a truce this turn.');
    expect(t.do('offerTruce', { character: 'a' })).toEqual([
      offered('a'),
      { ...fightEnded('TRUCE'), rule: 'fight.truce' },
    ]);
  });

  it('is offered for one turn', () => {
    const t = duel();
    t.do('offerTruce', { character: 'b' });
    t.turn(pass('a'), pass('b'));
    expect(t.do('offerTruce', { character: 'a' })).toEqual([offered('a')]);
  });
});

describe('A fighter who forfeits', () => {
  it("leaves at once, and by a GM's word takes no hit that was declared", () => {
    const t = duel();
    t.turn(attack('a', 'b'));
    expect(t.do('forfeit', { character: 'b' })).toEqual([yielded('b'), wonBy('red')]);
  });

  it.each([attack('a', 'b'), cast('a', spell('DAMAGE', 1, 'b'))])("can't dodge by a player's word (%#)", (move) => {
    const t = duel(mage('DAMAGE'), { owner: ANN.id });
    t.turn(move);
    expect(t.refusal('forfeit', { character: 'b' }, ANN)).toBe(
      'FORBIDDEN fight.yield: B is under attack this turn. Yield, or forfeit once the turn is over.',
    );
    t.turn(pass('b'), cast('a', spell('DAMAGE', 1, 'b')));
    t.rule('a', { voidAction: true });
    expect(t.do('forfeit', { character: 'b' }, ANN)).toEqual([yielded('b'), wonBy('red')]);
  });

  it('is free for another fight, which the end of the first leaves alone', () => {
    const t = tableOf({ a: {}, b: {}, c: mage('WARDING'), d: {} }).fight(['a', 'c'], 'b');
    t.do('forfeit', { character: 'c' });
    t.cast('c', spell('WARDING', 1));
    t.fight('c', 'd', { id: 'g' });
    expect(t.do('endFight', { fight: 'f', winner: 'red' })).toEqual([fightEnded('CALLED_OFF', 'red')]);
    expect(t.character('c').fight).toBe('g');
  });
});

describe('The list of fights', () => {
  it('has each one, open or over, with everyone who entered it', () => {
    const t = duel();
    t.do('forfeit', { character: 'b' });
    const { state } = t.fight('b', 'a', { id: 'g' });
    const first = { id: 'f', origin: 'e3', turn: 1, isOver: true, winner: 'red', fighters: ['a', 'b'] };
    expect(Array.from(diceless.fights.all(state), ({ id }) => diceless.fights.find(state, id))).toEqual([
      first,
      { id: 'g', origin: 'e5', turn: 1, isOver: false, winner: null, fighters: ['b', 'a'] },
    ]);
    expect([diceless.fights.find(state, 'f'), diceless.fights.find(state, 'h')]).toEqual([first, undefined]);
    expect([diceless.fights.open(state), diceless.cast(state).size]).toEqual([['g'], 2]);
  });
});
