import { attack, duel, entered, GM, hit, inFight, pass, tableOf, turnBegan } from '../../../../test/diceless/index.js';

const sides = (red, blue) => [
  { name: 'red', fighters: red },
  { name: 'blue', fighters: blue },
];
const rated = (combatRating) => ({ combatRating });
const trio = () => tableOf({ a: {}, b: {}, c: {} });

describe('A fight', () => {
  it('begins on turn 1, with each Guard at its CR', () => {
    expect(duel().last.events).toEqual([
      inFight('FightStarted', 'fight.sides', undefined, { sides: ['red', 'blue'], sparring: false }),
      entered('a', 'red'),
      entered('b', 'blue'),
      turnBegan(1),
    ]);
  });

  it.each([
    [2, 1, 1],
    [3, 2, 1],
    [3, 1, 2],
  ])('gives CR %i against CR %i a bonus of %i, for that fight', (high, low, bonus) => {
    const t = duel(rated(high), rated(low));
    expect([t.stand('a'), t.stand('b')]).toEqual([`${high + bonus}/3`, `${low}/3`]);
    t.do('endFight', { fight: 'f' });
    expect(t.stand('a')).toBe(`${high}/3`);
  });

  it('rates each side by its weakest member', () => {
    const t = tableOf({ a: rated(2), b: rated(3), c: rated(1) }).fight('a', ['b', 'c']);
    expect(['a', 'b', 'c'].map((id) => t.stand(id))).toEqual(['3/3', '3/3', '1/3']);
  });

  it('takes its id from its entry, unless it is given a free one', () => {
    const t = duel();
    t.do('endFight', { fight: 'f' });
    expect(t.refusal('startFight', { id: 'f', sides: sides(['a'], ['b']) })).toBe(
      'table.references: The id "f" is taken.',
    );
    expect(t.do('startFight', { sides: sides(['a'], ['b']) })[0].fight).toBe('f-e5');
  });

  it.each([
    [
      [
        { name: 'red', fighters: ['a'] },
        { name: 'red', fighters: ['b'] },
      ],
      'fight.sides: A fight needs two sides with different names.',
    ],
    [
      [...sides(['a'], ['b']), { name: 'red', fighters: ['c'] }],
      'fight.sides: A fight needs two sides with different names.',
    ],
    [sides(['a'], []), 'fight.sides: Each side needs a fighter.'],
    [sides(['a'], ['a']), 'table.references: "a" is named twice.'],
    [sides(['a'], ['z']), 'NOT_FOUND table.references: There is no character "z".'],
  ])('refuses sides that are not two (%#)', (sides, refusal) => {
    expect(trio().refusal('startFight', { sides })).toBe(refusal);
  });

  it('takes nobody who is in another, or at 0 HP', () => {
    const t = trio().fight('a', 'b');
    t.rule('c', { hp: -3 });
    expect(t.refusal('startFight', { sides: sides(['a'], ['c']) })).toBe('fight.sides: A is already in a fight.');
    expect(t.refusal('startFight', { sides: sides(['c'], ['a']) })).toBe("fight.sides: C is at 0 HP, and can't fight.");
  });

  it('goes on beside another', () => {
    const t = trio().add({ d: {} }).fight('a', 'b').fight('c', 'd', { id: 'g' });
    expect(t.turn(attack('a', 'b'), pass('c'), pass('b'))).toEqual([hit('a', 'b', { guard: 1 }), turnBegan(2)]);
    expect(t.fightView(GM, 'g')).toMatchObject({ turn: 1, awaiting: ['d'] });
  });
});

describe('A late joiner', () => {
  const join = (side, character = 'c') => ({ fight: 'f', character, side });

  it.each([
    [3, 'red', 1],
    [1, 'red', 0],
    [3, 'blue', 0],
  ])("of CR %i on %s has a bonus of %i, and changes nobody else's", (rating, side, bonus) => {
    const t = duel(rated(2), rated(1)).add({ c: rated(rating) });
    expect(t.do('joinFight', join(side))).toEqual([entered('c', side, { rating, bonus })]);
    expect([t.stand('a'), t.stand('b')]).toEqual(['3/3', '1/3']);
  });

  it('enters between turns', () => {
    const t = trio().fight('a', 'b');
    t.turn(pass('a'));
    expect(t.refusal('joinFight', join('red'))).toBe(
      'fight.sides: A late joiner enters between turns, before anyone has declared.',
    );
  });

  it("takes one of the fight's sides, and never comes back", () => {
    const t = trio().fight(['a', 'c'], 'b');
    t.do('forfeit', { character: 'c' });
    expect(t.refusal('joinFight', join('green'))).toBe('fight.sides: The sides of that fight are "red" and "blue".');
    expect(t.refusal('joinFight', join('red'))).toBe('fight.sides: C has been in this fight already.');
  });
});
