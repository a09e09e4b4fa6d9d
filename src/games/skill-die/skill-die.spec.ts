import { ANN, BOB, DiceTable, fractionsIn, GM } from '../../../test/dice/table.js';
import { opposedOdds, testOdds } from './judge.js';

const seated = (ann = {}) =>
  new DiceTable('SKILL_DIE', {
    ann: { owner: ANN.id, agility: 3, expertise: ['Heraldry'], ...ann },
    bob: { owner: BOB.id },
  });
const leap = { character: 'ann', skill: 'AGILITY', difficulty: 6 };
const chase = { character: 'ann', opponent: 'bob', skill: 'AGILITY' };

describe('a simple test', () => {
  test.each([
    ['SUCCESS', 7, 'SUPERB', 'the success symbol and passes superbly'],
    ['THREE', 6, 'SUCCESS', 'a 3 (6 against 6) and passes'],
    ['TWO', 6, 'FAILURE', 'a 2 (5 against 6) and fails'],
    ['FAILURE', 1, 'MISERABLE', 'the failure symbol and fails miserably'],
  ])('with skill 3, %s against %i is %s', (face, difficulty, outcome, told) => {
    const table = seated();
    expect(table.do('skillDieTest', { ...leap, difficulty, face })).toMatchObject([{ outcome, typedIn: true }]);
    expect(table.toldTo(GM)).toBe(`Ann tests Agility with real dice, rolls ${told}.`);
  });

  test('has the odds of its die', () => {
    expect(fractionsIn(testOdds('SYMBOL', 3, 7))).toEqual({
      SUPERB: '1/6',
      SUCCESS: '1/6',
      FAILURE: '1/2',
      MISERABLE: '1/6',
    });
    expect([testOdds('SYMBOL', 3, 7).success, testOdds('D6', 3, 7).success]).toEqual(['1/3', '1/2']);
    expect([testOdds('SYMBOL', 6, 1).success, testOdds('D6', 0, 1).success]).toEqual(['5/6', '1/1']);
  });

  test('that no number can pass is refused, unless a GM calls it a long shot', () => {
    const [table, hard] = [seated(), { ...leap, difficulty: 8 }];
    expect(table.refusal('skillDieTest', hard)).toBe(
      "skill-die.impossible: No number takes Ann's Agility of 3 to 8. A GM can allow it as a long shot.",
    );
    expect(table.refusal('skillDieTest', { ...hard, longShot: true }, ANN)).toMatch(/Only a GM can allow a long shot/);
    expect(table.do('skillDieTest', { ...hard, longShot: true })).toMatchObject([
      { longShot: true, odds: { success: '1/6' } },
    ]);
  });

  test('passes with no roll if a GM calls it trivial, or within an expertise', () => {
    const table = seated();
    table.do('skillDieTrivialTest', { character: 'ann', skill: 'AGILITY' });
    expect(table.toldTo(BOB)).toBe('Ann passes a trivial test of Agility.');
    table.do('skillDieUseExpertise', { character: 'ann', expertise: 'heraldry' });
    expect(table.toldTo(BOB)).toBe('Ann knows the answer, as an expert in “Heraldry”.');
    expect(table.refusal('skillDieUseExpertise', { character: 'ann', expertise: 'Law' })).toBe(
      'skill-die.expertise: Ann is no expert in "Law".',
    );
    expect(table.refusal('skillDieTrivialTest', { character: 'ann', skill: 'AGILITY' }, ANN)).toMatch(/^FORBIDDEN/);
  });

  test("keeps a GM's difficulty and the odds from the player, unless it is open", () => {
    const table = seated();
    const seen = (viewer) => [
      table.seenBy(viewer)[0].difficulty,
      table.seenBy(viewer)[0].odds?.success,
      table.isReadableBy(viewer),
    ];
    const [shown, kept] = [
      [6, '1/2', true],
      [undefined, undefined, false],
    ];
    table.do('skillDieTest', leap);
    expect(seen(ANN)).toEqual(kept);
    table.do('skillDieTest', { ...leap, openThreshold: true });
    expect([seen(ANN), seen(BOB)]).toEqual([shown, kept]);
    table.do('skillDieTest', leap, ANN);
    expect([seen(ANN), seen(BOB)]).toEqual([shown, kept]);
  });
});

describe('an opposed test of 3 against 2', () => {
  test.each([
    ['TWO', 'TWO', 'WIN', 'Ann wins'],
    ['TWO', 'THREE', 'DRAW', 'It is a draw'],
    ['TWO', 'FOUR', 'LOSS', 'Bob wins'],
    ['FOUR', 'SUCCESS', 'LOSS', 'Bob wins'],
    ['ONE', 'FAILURE', 'WIN', 'Ann wins'],
    ['SUCCESS', 'SUCCESS', 'TWO_SUCCESSES', 'It is a draw'],
    ['FAILURE', 'FAILURE', 'TWO_FAILURES', 'Both fail miserably'],
  ])('with %s against %s is a %s', (face, opponentFace, outcome, told) => {
    const table = seated();
    expect(table.do('skillDieOpposedTest', { ...chase, face, opponentFace })).toMatchObject([
      { outcome, success: outcome === 'WIN' },
    ]);
    expect(table.toldTo(BOB).split('. ').at(-1)).toBe(`${told}.`);
  });

  test('lets both succeed if a GM said so beforehand', () => {
    const [table, grapple] = [seated(), { ...chase, twoSuccesses: 'BOTH_SUCCEED' }];
    expect(table.refusal('skillDieOpposedTest', grapple, ANN)).toMatch(/Only a GM can rule that both can succeed/);
    expect(table.do('skillDieOpposedTest', { ...grapple, face: 'SUCCESS', opponentFace: 'SUCCESS' })).toMatchObject([
      { success: true },
    ]);
  });

  test('needs two characters', () => {
    expect(seated().refusal('skillDieOpposedTest', { ...chase, opponent: 'ann' })).toMatch(/their own opponent/);
  });
});

test('an opposed test of 4 against 2 has exact odds', () => {
  const odds = opposedOdds('SYMBOL', [4, 2], 'DRAW');
  expect(fractionsIn(odds)).toEqual({
    WIN: '11/18',
    DRAW: '1/18',
    LOSS: '5/18',
    TWO_SUCCESSES: '1/36',
    TWO_FAILURES: '1/36',
  });
  expect([odds.success, opposedOdds('SYMBOL', [4, 2], 'BOTH_SUCCEED').success]).toEqual(['11/18', '23/36']);
  expect(fractionsIn(opposedOdds('D6', [4, 2], 'DRAW'))).toMatchObject({ WIN: '13/18', DRAW: '1/9', LOSS: '1/6' });
});

describe('the d6', () => {
  test('has no symbols, and reaches two higher', () => {
    const table = seated();
    expect(table.refusal('skillDieTest', { ...leap, face: 'FIVE' })).toBe(
      "skill-die.die: The symbol die can't show a 5.",
    );
    table.do('skillDieSetHouseRules', { die: 'D6' });
    expect(table.refusal('skillDieTest', { ...leap, face: 'SUCCESS' })).toMatch(/d6 can't show the success symbol/);
    expect(table.do('skillDieTest', { ...leap, difficulty: 9, face: 'SIX' })).toMatchObject([{ outcome: 'SUCCESS' }]);
  });

  test('is refused while any skill is above 4', () => {
    expect(seated({ agility: 5 }).refusal('skillDieSetHouseRules', { die: 'D6' })).toBe(
      'skill-die.die: Ann has Agility 5, and with the d6 a skill is at most 4.',
    );
  });
});

test('a sheet has one area of expertise for each point of Knowledge, none twice', () => {
  const refusalOf = (expertise) => seated().refusal('skillDieEditSheet', { character: 'ann', expertise });
  expect(refusalOf(['Law', 'Art'])).toBeUndefined();
  expect(refusalOf(['Law', 'Art', 'War'])).toBe(
    'skill-die.expertise: Ann lists 3 areas of expertise, with Knowledge 2.',
  );
  expect(refusalOf(['Law', 'law '])).toBe('dice.sheets: The area of expertise "law" is listed twice.');
});

test('a player types in only their own dice, and only under the house rule', () => {
  const table = seated();
  expect(table.refusal('skillDieTest', { ...leap, face: 'FOUR' }, ANN)).toMatch(/^FORBIDDEN dice.typed-in/);
  table.do('skillDieSetHouseRules', { typedDice: true });
  expect(table.do('skillDieTest', { ...leap, face: 'FOUR' }, ANN)).toMatchObject([{ face: 'FOUR', typedIn: true }]);
  expect(table.refusal('skillDieOpposedTest', { ...chase, opponentFace: 'ONE' }, ANN)).toMatch(/type in Bob's dice/);
});

test("only a GM rolls in secret, and then not even the character's player sees it", () => {
  const table = seated();
  expect(table.refusal('skillDieTest', { ...leap, secret: true }, ANN)).toMatch(/^FORBIDDEN dice.secret/);
  table.do('skillDieTest', { ...leap, secret: true, openThreshold: true });
  expect([table.seenBy(ANN), table.isReadableBy(ANN), table.seenBy(GM).length]).toEqual([[], false, 1]);
});
