import { agreed, larp, rolledIn, side, sides, termsIn } from '../../../test/dice/d10.js';
import { fractionsIn } from '../../../test/dice/table.js';

const dots = (Melee) => ({ dots: { Melee } });
const tried = (table, more) => table.do('d10LarpStaticChallenge', side('ann', { target: 10, ...more }));

describe('a static challenge with a pool of 5', () => {
  test.each([
    [6, 10, 'SUCCESS', {}],
    [5, 10, 'FAILURE', {}],
    [1, 2, 'FAILURE', { fumble: true }],
    [10, 14, 'EXCEPTIONAL', { chanceRoll: false }],
    [10, 15, 'SUCCESS', { chanceRoll: true }],
    [9, 99, 'FAILURE', {}],
  ])('with a %i against %i is a %s', (face, target, outcome, more) => {
    expect(rolledIn(tried(larp(), { face, target }))).toMatchObject({ outcome, ...more });
  });

  test('wins a tie with any dots', () => {
    expect(rolledIn(tried(larp({ physical: 4, ...dots(1) }), { face: 5 }))).toMatchObject({
      total: 10,
      outcome: 'SUCCESS',
    });
  });

  test('needs a 10 for any target above the pool, if chance rolls are literal', () => {
    const table = larp();
    table.do('d10LarpSetHouseRules', { chanceRolls: 'LITERAL' });
    const oddsAt = (target) => fractionsIn(rolledIn(tried(table, { target })).odds);
    expect(oddsAt(6)).toEqual({ EXCEPTIONAL: '0/1', SUCCESS: '1/10', FAILURE: '9/10' });
    expect(oddsAt(5)).toEqual({ EXCEPTIONAL: '1/10', SUCCESS: '4/5', FAILURE: '1/10' });
    expect(rolledIn(table.do('d10LarpOpposedChallenge', sides({ face: 9 }, { bonus: 3, face: 2 }))).outcome).toBe(
      'SUCCESS',
    );
  });

  test('is exceptional by a power, unless it is a chance roll', () => {
    const outcomeOf = (face, target) => rolledIn(tried(larp(), { face, target, automaticExceptional: true })).outcome;
    expect([outcomeOf(6, 10), outcomeOf(5, 10), outcomeOf(10, 20)]).toEqual(['EXCEPTIONAL', 'FAILURE', 'SUCCESS']);
  });
});

test('a pool of 8 with 3 dots against 5 has exact odds', () => {
  const { odds } = rolledIn(tried(larp(dots(3)), { target: 5 }));
  expect(fractionsIn(odds)).toEqual({ EXCEPTIONAL: '1/5', SUCCESS: '7/10', FAILURE: '1/10' });
});

describe('an opposed challenge', () => {
  test.each([
    [6, 5, 0, 'SUCCESS'],
    [5, 5, 0, 'FAILURE'],
    [1, 1, -9, 'FAILURE'],
    [2, 1, 5, 'FAILURE'],
    [10, 9, 0, 'EXCEPTIONAL'],
    [10, 9, 1, 'SUCCESS'],
    [10, 10, 9, 'BOTH_SUCCEED'],
  ])('with a %i against a %i and %i more is a %s', (face, other, bonus, outcome) => {
    expect(rolledIn(larp().do('d10LarpOpposedChallenge', sides({ face }, { face: other, bonus }))).outcome).toBe(
      outcome,
    );
  });

  test.each([
    [2, 1, 'SUCCESS'],
    [2, 2, 'FAILURE'],
    [1, 2, 'FAILURE'],
  ])('that is tied at %i dots against %i is a %s', (own, other, outcome) => {
    const table = larp({ physical: 5 - own, ...dots(own) }, { physical: 5 - other, ...dots(other) });
    expect(rolledIn(table.do('d10LarpOpposedChallenge', sides({ face: 5 }, { face: 5 }))).outcome).toBe(outcome);
  });

  test('between equals has exact odds', () => {
    const { odds } = rolledIn(larp().do('d10LarpOpposedChallenge', sides()));
    expect([odds.success, fractionsIn(odds)]).toEqual([
      '23/50',
      { EXCEPTIONAL: '9/100', SUCCESS: '9/25', BOTH_SUCCEED: '1/100', FAILURE: '27/50' },
    ]);
  });
});

test.each([
  [2, 1, 9, 'SUCCESS'],
  [1, 2, -9, 'FAILURE'],
  [1, 1, 0, 'BOTH_FAIL'],
  [10, 10, 0, 'BOTH_SUCCEED'],
  [10, 9, 1, 'FAILURE'],
  [9, 10, 0, 'OPPONENT_EXCEPTIONAL'],
  [10, 9, 0, 'EXCEPTIONAL'],
])('a contested challenge with a %i against a %i and %i more is a %s', (face, other, bonus, outcome) => {
  const events = agreed(larp()).do('d10LarpContestedChallenge', sides({ face }, { face: other, bonus }));
  expect(rolledIn(events).outcome).toBe(outcome);
});

test.each([
  [{ wildcards: [3, 4] }, 10],
  [{ wildcards: [-3, -4] }, 0],
  [{ wildcards: [9, -6] }, 8],
  [{ wildcards: [5], bonus: 7 }, 17],
  [{ effects: [4, 5] }, 9],
  [{ wildcards: [3], effects: [4] }, 10],
])('a pool of 5 with %j comes to %i, for attacker and defender alike', (bonuses, pool) => {
  expect(termsIn(larp().do('d10LarpOpposedChallenge', sides(bonuses, bonuses)))).toMatchObject({
    attack: { pool },
    defense: { pool },
  });
});

describe('the threat range', () => {
  const awe = (dots) => ({ powers: [{ name: 'Awe', dots }] });
  const byAwe = { attribute: 'SOCIAL', power: 'awe' };
  const deadly = { weapons: [{ name: 'Axe', qualities: ['DEADLY'] }] };

  test.each([
    [dots(2), {}, 10],
    [dots(3), {}, 9],
    [dots(5), {}, 8],
    [{ potence: 3 }, {}, 10],
    [{ ...dots(5), ...awe(3) }, byAwe, 9],
  ])('of a static challenge by %j with %j starts at %i', (sheet, approach, threatRange) => {
    expect(termsIn(tried(larp(sheet), approach)).attack.threatRange).toBe(threatRange);
  });

  test.each([
    [dots(5), {}, 10],
    [{ potence: 2, celerity: 1 }, {}, 10],
    [{ potence: 3 }, {}, 9],
    [{ celerity: 2 }, {}, 9],
    [deadly, { weapon: 'Axe' }, 9],
    [deadly, {}, 10],
    [{}, { effects: [5, 4] }, 9],
    [{ potence: 3, celerity: 2, ...deadly }, { weapon: 'Axe' }, 8],
    [{ potence: 3, ...awe(2) }, byAwe, 10],
    [awe(4), byAwe, 9],
    [awe(5), byAwe, 8],
    [{ kind: 'NPC', stockRating: 2 }, {}, 10],
    [{ kind: 'NPC', stockRating: 3 }, { attribute: 'MENTAL' }, 9],
    [{ kind: 'NPC', stockRating: 6 }, {}, 8],
  ])('of an attack by %j with %j starts at %i', (sheet, attack, threatRange) => {
    expect(termsIn(larp(sheet).do('d10LarpOpposedChallenge', sides(attack))).attack.threatRange).toBe(threatRange);
  });

  test.each([
    [{ power: 'Awe' }, 'A power sets the threat range of a mental or social challenge only.'],
    [{ attribute: 'MENTAL', power: 'Dread' }, 'Ann has no power named "Dread".'],
    [{ attribute: 'MENTAL', effects: [5] }, 'Effects on the Exceptional comparison count in physical challenges only.'],
  ])('takes no %j', (attack, message) => {
    expect(larp(awe(3)).refusal('d10LarpOpposedChallenge', sides(attack))).toBe(`d10.threat-range: ${message}`);
  });
});

describe('a roll that its totals do not explain is told with its cause', () => {
  test.each([
    [1, 2, -9, '(6 against -2): Ann fails on a fumble.'],
    [1, 10, 0, "(6 against 15): an exceptional success for Bob after Ann's fumble."],
    [2, 1, 9, "(7 against 15): Ann succeeds after Bob's fumble."],
    [10, 10, 1, '(15 against 16): both succeed.'],
  ])('for a contested %i against a %i and %i more', (face, other, bonus, told) => {
    const table = agreed(larp());
    table.do('d10LarpContestedChallenge', sides({ face }, { face: other, bonus }));
    expect(table.toldTo()).toContain(told);
  });

  test.each([
    [9, '(14 against 6): Ann fails, since only a 10 would do.'],
    [10, '(15 against 6): Ann succeeds on a chance roll.'],
  ])('for a %i under literal chance rolls', (face, told) => {
    const table = larp();
    table.do('d10LarpSetHouseRules', { chanceRolls: 'LITERAL' });
    tried(table, { face, target: 6 });
    expect(table.toldTo()).toContain(told);
  });
});
