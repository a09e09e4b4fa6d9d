import {
  ANN,
  attack,
  caught,
  commandOf,
  conditionBegan,
  conditionEnded,
  doing,
  fightEnded,
  has,
  hit,
  inFight,
  knows,
  mage,
  minorSpell,
  ofCondition,
  pass,
  spell,
  suffered,
  tableWith,
  timePassed,
  turnBegan,
  use,
  wornDown,
} from '../../../../test/diceless/index.js';
import { promptsFor } from '../prompts.js';

const CONDITIONS = {
  poisoned: { eachTurn: [{ hit: { points: 1, passesGuard: true } }] },
  asleep: { losesAction: true },
  dazed: { barsSkills: true, barsSpells: true, attributes: { dex: -4 }, attackDamage: -3 },
  blessed: { attackDamage: 1, eachTurn: [{ guard: { points: 1 } }] },
  sickening: { eachTurn: [{ condition: { id: 'poisoned', turns: 1 } }] },
};
const ABILITIES = {
  sting: doing({ condition: { id: 'poisoned', turns: 2 } }),
  bless: doing({ condition: { id: 'blessed', minutes: 60 } }),
  sicken: doing({ condition: { id: 'sickening' } }),
};

const table = (sheets) => tableWith({ conditions: CONDITIONS, abilities: ABILITIES }).add(sheets);
const against = (b = {}, terms = {}) => table({ a: has('sting'), b: { maxHp: 9, ...b } }).fight('a', 'b', terms);
const apply = (t, condition, more = {}, characters = ['b']) =>
  t.do('applyCondition', { characters, condition, ...more });
const quietTurn = (t) => t.turn(pass('a'), pass('b'));
const poison = wornDown('a', 'poisoned', 'b', { hp: 1 });

describe('A condition from an effect', () => {
  it('holds from the next turn, for its number of turns, and is credited to whoever brought it about', () => {
    const t = against();
    expect([t.turn(use('a', 'sting', 'b'), pass('b')), quietTurn(t), quietTurn(t), quietTurn(t)]).toEqual([
      [conditionBegan('b', 'poisoned', { by: 'a', turns: 2, fromTurn: 2 }), turnBegan(2)],
      [poison, turnBegan(3)],
      [poison, conditionEnded('b', 'poisoned', 'EXPIRED'), turnBegan(4)],
      [turnBegan(5)],
    ]);
  });

  it('is renewed by the same again, and does not add', () => {
    const t = against();
    t.turn(use('a', 'sting', 'b'), pass('b'));
    expect(t.turn(use('a', 'sting', 'b'), pass('b'))).toEqual([
      poison,
      conditionBegan('b', 'poisoned', { by: 'a', turns: 2, fromTurn: 3, isRenewed: true }),
      turnBegan(3),
    ]);
    expect(t.character('b', ANN).conditions).toEqual([
      { ...ofCondition('poisoned', 'a'), turnsLeft: 2, minutesLeft: null, item: null },
    ]);
  });

  it.each([
    [{ turns: 9 }, [8, null]],
    [{ minutes: 5 }, [null, 5]],
    [{}, [null, null]],
  ])('never cuts short one of %j', (duration, left) => {
    const t = against();
    apply(t, 'poisoned', duration);
    t.turn(use('a', 'sting', 'b'), pass('b'));
    expect(t.character('b').conditions.map(({ turnsLeft, minutesLeft }) => [turnsLeft, minutesLeft])).toEqual([left]);
  });

  it('goes on working for someone who has left the fight', () => {
    const t = table({ a: has('sting'), c: {}, b: {} }).fight(['a', 'c'], 'b');
    t.turn(use('a', 'sting', 'b'), pass('c'), pass('b'));
    t.do('forfeit', { character: 'a' });
    expect(t.turn(pass('c'), pass('b'))).toEqual([poison, turnBegan(3)]);
  });

  it('is for a GM to put on another outside a fight, if it hinders at once or through another condition', () => {
    const t = table({ a: { ...has('bless', 'sting', 'sicken'), owner: 'ann' }, b: {} });
    const isForbidden = (ability) =>
      /^FORBIDDEN/.test(t.refusal('useAbility', { character: 'a', ability, targets: ['b'] }, ANN));
    expect(['bless', 'sting', 'sicken'].filter(isForbidden)).toEqual(['sting', 'sicken']);
  });
});

describe('A condition that a GM applies', () => {
  const nobodys = suffered('b', { ...ofCondition('poisoned'), hp: 1 });

  it('holds at once, works after the declared hits, and meets no skill', () => {
    const t = against({ ...knows('COVER_UP'), heavyArmor: true });
    expect(apply(t, 'poisoned', { turns: 1 })).toEqual([conditionBegan('b', 'poisoned', { turns: 1, fromTurn: 1 })]);
    expect(t.turn(attack('a', 'b'), pass('b', 'COVER_UP'))).toEqual([
      hit('a', 'b', { guard: 1 }),
      nobodys,
      conditionEnded('b', 'poisoned', 'EXPIRED'),
      turnBegan(2),
    ]);
  });

  it('waits for the next fight if it is counted in turns, skips turn 0, and ends with that fight', () => {
    const t = table({ a: knows('INITIATIVE'), b: {} });
    apply(t, 'poisoned', { turns: 3 });
    t.do('advanceTime', { days: 9 });
    expect([t.fight('a', 'b').turn(pass('a')), quietTurn(t)]).toEqual([[turnBegan(1)], [nobodys, turnBegan(2)]]);
    expect(t.do('endFight', { fight: 'f' })).toEqual([
      fightEnded('CALLED_OFF'),
      conditionEnded('b', 'poisoned', 'FIGHT_OVER'),
    ]);
  });

  it("counts from a late joiner's first turn", () => {
    const t = against().add({ c: {} });
    apply(t, 'dazed', { turns: 2 }, ['c']);
    quietTurn(t);
    quietTurn(t);
    t.do('joinFight', { fight: 'f', character: 'c', side: 'red' });
    expect(t.character('c').conditions[0].turnsLeft).toBe(2);
  });

  it('outlasts a fight if it is counted in minutes, and ends with the clock', () => {
    const t = against();
    apply(t, 'poisoned', { minutes: 30 });
    expect([
      t.do('endFight', { fight: 'f' }),
      t.do('advanceTime', { minutes: 29 }),
      t.do('advanceTime', { minutes: 1 }),
    ]).toEqual([
      [fightEnded('CALLED_OFF')],
      [timePassed(29)],
      [timePassed(1), conditionEnded('b', 'poisoned', 'EXPIRED')],
    ]);
  });

  it('is removed from those who bear it', () => {
    const t = against();
    const removal = { characters: ['a', 'b'], condition: 'dazed' };
    apply(t, 'dazed');
    expect(t.do('removeCondition', removal)).toEqual([conditionEnded('b', 'dazed', 'REMOVED')]);
    expect(t.refusal('removeCondition', removal)).toMatch(
      /^homebrew.conditions: DAZED has been applied to none of them/,
    );
  });

  it('ends with sparring if it began there, and is as it was if it did not', () => {
    const t = table({ a: {}, b: {} });
    apply(t, 'dazed', { turns: 2 });
    apply(t.fight('a', 'b', { sparring: true }), 'blessed');
    t.turn(pass('b'), pass('a'));
    expect(t.do('endFight', { fight: 'f' })).toContainEqual(conditionEnded('b', 'blessed', 'FIGHT_OVER'));
    expect(t.character('b').conditions).toMatchObject([{ condition: 'dazed', turnsLeft: 2 }]);
  });

  it('does not come back after sparring if it was removed there, or ran out', () => {
    const t = table({ a: {}, b: {} });
    apply(t, 'dazed', { turns: 1 });
    apply(t, 'blessed');
    t.fight('a', 'b', { sparring: true }).do('removeCondition', { characters: ['b'], condition: 'blessed' });
    t.turn(pass('b'), pass('a'));
    t.do('endFight', { fight: 'f' });
    expect(t.character('b').conditions).toEqual([]);
  });

  it("can't be walked out of by a forfeit, if it takes its bearer's action", () => {
    const t = against({ owner: 'ann' });
    apply(t, 'asleep', { turns: 5 });
    expect([t.refusal('forfeit', { character: 'b' }, ANN), t.refusal('forfeit', { character: 'b' })]).toEqual([
      "FORBIDDEN fight.yield: B can't act, so only a GM can take them out of the fight.",
      undefined,
    ]);
  });
});

describe('A condition that holds', () => {
  it('changes attributes, and so the order of declaration, and damage down to none', () => {
    const t = against();
    apply(t, 'dazed');
    apply(t, 'blessed', {}, ['a']);
    t.turn(attack('b', 'a'), attack('a', 'b'));
    expect([t.stand('a'), t.stand('b'), t.character('b').attributes.dex]).toEqual(['3/3', '0/9', 8]);
  });

  it('bars skills and spells, in a fight and outside one', () => {
    const t = table({
      a: {},
      b: { ...mage('WARDING'), ...knows('ACROBATICS'), kind: 'NPC', utilitySkills: ['LARCENY'] },
    });
    apply(t, 'dazed');
    const outside = [
      t.refusal('useSkill', { character: 'b', skill: 'LARCENY' }),
      t.refusal('castSpell', { character: 'b', spell: spell('WARDING', 1) }),
    ];
    t.fight('a', 'b');
    const within = [pass('b', 'ACROBATICS'), minorSpell('b', 'a')].map((move) => t.refusal('declare', move));
    const refusals = ['use a skill', 'cast'].map((deed) => `homebrew.conditions: B is in no condition to ${deed}.`);
    expect([outside, within]).toEqual([refusals, refusals]);
  });

  it('keeps a sleeper from being asked to declare or react', () => {
    const t = table({ a: knows('DIRTY_TRICK'), b: knows('VIGILANCE') }).fight('a', 'b');
    apply(t, 'asleep');
    expect(t.refusal('declare', pass('b'))).toBe('homebrew.conditions: B is in no condition to act.');
    expect(t.turn(attack('a', 'b', 'DIRTY_TRICK'))).toEqual([
      hit('a', 'b', { hp: 1 }, 'skill.dirty-trick'),
      turnBegan(2),
    ]);
  });

  it("leaves a turn in which nobody can declare to the GM's timeOut, one turn at a time", () => {
    const t = against();
    apply(t, 'asleep', { turns: 2 }, ['a', 'b']);
    expect([t.fightView(), promptsFor(t.state, t.sight())]).toMatchObject([
      { turn: 1, awaiting: [], isStalled: true },
      { stalledFights: ['f'] },
    ]);
    expect(t.do('timeOut', { fight: 'f' })).toEqual([
      inFight('DeadlinePassed', 'homebrew.conditions', undefined, { stalledTurn: 1 }),
      turnBegan(2),
    ]);
    t.do('timeOut', { fight: 'f' });
    expect(t.fightView()).toMatchObject({ turn: 3, awaiting: ['a'], isStalled: false });
  });

  it('follows its definition when that is made anew', () => {
    const t = against();
    apply(t, 'poisoned');
    t.do('defineCondition', { id: 'poisoned', name: 'Tipsy' });
    expect(quietTurn(t)).toEqual([turnBegan(2)]);
  });
});

describe('A definition', () => {
  const applying = (id) => [{ heal: { points: 1 } }, { condition: { id } }];

  it.each([
    [
      'defineAbility',
      { effects: applying('cursed') },
      'effects.1.condition.id',
      'names the condition "cursed", which is not defined.',
    ],
    [
      'defineCondition',
      { eachTurn: applying('cursed') },
      'eachTurn.1.condition.id',
      'names the condition "cursed", which is not defined.',
    ],
    ['defineItem', { ability: 'fly' }, 'ability', 'names the ability "fly", which is not defined.'],
    ['defineItem', { condition: 'sting' }, 'condition', 'names the condition "sting", which is not defined.'],
    [
      'defineCondition',
      { id: 'x', eachTurn: applying('x') },
      'eachTurn.1.condition.id',
      'leads back to "x", which would loop for ever.',
    ],
    [
      'defineCondition',
      { id: 'poisoned', eachTurn: applying('sickening') },
      'eachTurn.1.condition.id',
      'leads back to "poisoned", which would loop for ever.',
    ],
  ])('is refused with the field at fault: %s %j', (command, given, field, fault) => {
    expect(caught(() => table({}).do(command, { name: 'X', ...given }))).toMatchObject({
      field,
      message: `${field} ${fault}`,
    });
  });

  it.each([
    [{}, 'effects.0 must have exactly one field.'],
    [{ hit: { points: 1 }, heal: { points: 1 } }, 'effects.0 must have exactly one field.'],
    [{ guard: { points: 0 } }, 'An effect of 0 points does nothing.'],
    [{ condition: { id: 'x', turns: 1, minutes: 1 } }, 'A condition lasts for `turns` or for `minutes`, not both.'],
  ])('is malformed with the effect %j', (effect, message) => {
    expect(() => commandOf('defineAbility', { name: 'X', effects: [effect] })).toThrow(message);
  });
});
