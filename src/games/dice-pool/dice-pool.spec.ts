import { ANN, BOB, DiceTable, fractionsIn } from '../../../test/dice/table.js';
import { checkOdds, prolongedOdds, resistedOdds } from './judge.js';

const seated = (ann = 3, bob = 2) =>
  new DiceTable('DICE_POOL', {
    ann: { owner: ANN.id, ranks: { Climb: ann } },
    bob: { owner: BOB.id, ranks: { Climb: bob } },
  });
const climb = { character: 'ann', skill: 'climb' };
const rope = { name: 'rope', value: 1 };
const rain = { name: 'rain', value: -2 };

describe('a check', () => {
  test.each([
    [[1, 2, 3], 'FAILURE'],
    [[4, 3, 3], 'SUCCESS'],
    [[4, 1, 6], 'GOOD'],
    [[4, 5, 6], 'SERENDIPITOUS'],
  ])('with %j on the d6 is graded %s', (faces, outcome) => {
    expect(seated().do('dicePoolCheck', { ...climb, faces })).toMatchObject([{ outcome, faces, sides: 6 }]);
  });

  test('rolls a die for each rank after its named modifiers', () => {
    const table = seated();
    table.do('dicePoolCheck', { ...climb, modifiers: [rope, rain], sides: 2, faces: [2, 1] });
    expect(table.toldTo(BOB)).toBe(
      'Ann checks climb (rope +1 and rain −2) with real dice, and rolls heads, tails for 1 success: a success.',
    );
  });

  test('fails with no dice, as in a skill that is not on the sheet', () => {
    const failed = [{ faces: [], outcome: 'FAILURE', odds: { success: '0/1' } }];
    expect(seated().do('dicePoolCheck', { ...climb, skill: 'Swim' })).toMatchObject(failed);
    expect(seated(-1).do('dicePoolCheck', { ...climb, modifiers: [rope] })).toMatchObject(failed);
  });

  test("counts no face that is only the die's average", () => {
    const table = seated();
    table.do('dicePoolSetHouseRules', { sides: 5 });
    expect(table.do('dicePoolCheck', { ...climb, faces: [3, 3, 4] })).toMatchObject([{ successes: 1 }]);
    expect([2, 3, 5, 6, 999].map((sides) => checkOdds(1, sides).success)).toEqual([
      '1/2',
      '1/3',
      '2/5',
      '1/2',
      '499/999',
    ]);
  });

  test('refuses real dice that are not the pool', () => {
    expect(seated().refusal('dicePoolCheck', { ...climb, faces: [6, 6] })).toBe(
      'dice.typed-in: The pool has 3 dice, not 2.',
    );
    expect(seated().refusal('dicePoolCheck', { ...climb, faces: [6, 6, 6, 6] })).toMatch(/3 dice, not 4/);
    expect(seated().refusal('dicePoolCheck', { ...climb, faces: [6, 7, 6] })).toBe(
      "dice-pool.dice: A die of 6 sides can't show 7.",
    );
  });

  test('has exact odds, even with the largest pool', () => {
    expect(fractionsIn(checkOdds(4, 6))).toEqual({
      SERENDIPITOUS: '5/16',
      GOOD: '3/8',
      SUCCESS: '1/4',
      FAILURE: '1/16',
    });
    expect(fractionsIn(checkOdds(100, 999)).FAILURE).toBe(`${500n ** 100n}/${999n ** 100n}`);
  });
});

test.each([
  [0, [], true],
  [-1, [], false],
  [-1, [rope], true],
  [1, [rain], false],
])('a trivial action at rank %i with %j succeeds: %s', (rank, modifiers, success) => {
  expect(seated(rank).do('dicePoolTrivialAction', { ...climb, modifiers })).toMatchObject([{ success }]);
});

describe('a resisted check', () => {
  const race = { ...climb, opponent: 'bob' };

  test.each([
    [[6, 6, 6], [6, 1], 'GOOD', 'FAILURE', 'a good success for Ann.'],
    [[6, 1, 1], [6, 1], 'DRAW', 'FAILURE', 'a draw.'],
    [[1, 1, 1], [6, 6], 'LOSS', 'GOOD', 'a good success for Bob.'],
  ])('of %j against %j is graded by its net successes', (faces, opponentFaces, outcome, opponentGrade, told) => {
    const table = seated();
    expect(table.do('dicePoolResistedCheck', { ...race, faces, opponentFaces })).toMatchObject([
      { outcome, opponentGrade },
    ]);
    expect(table.toldTo().split(': ').at(-1)).toBe(told);
  });

  test.each([
    [0, 0, 0, 0],
    [-1, -1, 0, 0],
    [0, -1, 1, 0],
    [-1, 2, 0, 3],
  ])('of rank %i against %i rolls %i dice against %i', (ann, bob, own, other) => {
    const [{ faces, opponentFaces }] = seated(ann, bob).do('dicePoolResistedCheck', race);
    expect([faces.length, opponentFaces.length]).toEqual([own, other]);
  });

  test('gives the extra die against a rank that modifiers took below 0', () => {
    const [{ faces }] = seated(3, 1).do('dicePoolResistedCheck', { ...race, opponentModifiers: [rain] });
    expect(faces).toHaveLength(4);
  });

  test("leaves the opponent's modifiers to a GM", () => {
    expect(seated().refusal('dicePoolResistedCheck', { ...race, opponentModifiers: [rain] }, ANN)).toMatch(
      /Only a GM can give Bob modifiers/,
    );
  });

  test('has exact odds', () => {
    const odds = resistedOdds(3, 2, 6);
    expect([odds.success, fractionsIn(odds)]).toEqual([
      '1/2',
      { SERENDIPITOUS: '1/32', GOOD: '5/32', SUCCESS: '5/16', DRAW: '5/16', LOSS: '3/16' },
    ]);
    expect([resistedOdds(0, -1, 6).success, fractionsIn(resistedOdds(-1, -1, 6)).DRAW]).toEqual(['1/2', '1/1']);
    const even = resistedOdds(100, 100, 999);
    expect(even.success).toBe(fractionsIn(even).LOSS);
  });
});

describe('a prolonged check', () => {
  function byChecks(effort, ...faces) {
    const table = seated(1);
    table.do('dicePoolProlongedCheck', { ...climb, ...effort, atOnce: false });
    for (const face of faces) table.do('dicePoolContinueProlongedCheck', { character: 'ann', faces: [face] });
    return table;
  }

  test.each([
    [{ checks: 3 }, [6, 1, 6], 'SUCCESS'],
    [{ checks: 3 }, [6, 6], 'SUCCESS'],
    [{ checks: 4 }, [6, 6, 1, 1], 'FAILURE'],
    [{ checks: 3, needs: 'ALL' }, [6, 1], 'FAILURE'],
    [{ checks: 3, needs: 'ALL' }, [6, 6, 6], 'SUCCESS'],
  ])('of %j ends after %j in %s', (effort, faces, outcome) => {
    const table = byChecks(effort, ...faces);
    expect(table.last.events.at(-1)).toMatchObject({ type: 'DicePoolProlongedCheckEnded', outcome });
    expect(table.character('ann').prolongedCheck).toBeNull();
  });

  test('is continued by the player, with modifiers for one check', () => {
    const table = byChecks({ checks: 5 }, 6, 1, 1);
    expect(table.character('ann', BOB).prolongedCheck).toMatchObject({ begunBy: 'e3', passed: 1, failed: 2 });
    const [{ faces }] = table.do('dicePoolContinueProlongedCheck', { character: 'ann', modifiers: [rope] }, ANN);
    expect(faces).toHaveLength(2);
  });

  test('is the only one that its character has under way, until it is given up', () => {
    const table = byChecks({ checks: 5 });
    expect(table.refusal('dicePoolProlongedCheck', { ...climb, checks: 2, atOnce: false })).toMatch(/already has/);
    expect(table.refusal('dicePoolContinueProlongedCheck', { character: 'ann', begunBy: 'e1' })).toMatch(/^table.pins/);
    table.do('dicePoolAbandonProlongedCheck', { character: 'ann' }, ANN);
    expect(table.refusal('dicePoolContinueProlongedCheck', { character: 'ann' })).toBe(
      'dice-pool.prolonged: Ann has no prolonged check under way.',
    );
  });

  test('is rolled at once with fresh dice for each check, and in secret only so', () => {
    const table = seated(20);
    const [, ...checks] = table.do('dicePoolProlongedCheck', { ...climb, checks: 5, secret: true });
    expect(checks.pop()).toMatchObject({ passed: 3, failed: 0, outcome: 'SUCCESS' });
    expect(new Set(checks.map(({ faces }) => faces.join())).size).toBe(3);
    expect(table.seenBy(ANN)).toEqual([]);
    expect(table.refusal('dicePoolProlongedCheck', { ...climb, checks: 5, secret: true, atOnce: false })).toMatch(
      /^dice.secret/,
    );
  });

  test('has exact odds, even at every limit', () => {
    const success = (rank, checks, needs, sides = 6) => prolongedOdds(rank, sides, { checks, needs }).success;
    expect([success(2, 3, 'MOST'), success(2, 3, 'ALL'), success(1, 4, 'MOST'), success(0, 3, 'MOST')]).toEqual([
      '27/32',
      '27/64',
      '5/16',
      '0/1',
    ]);
    expect(success(100, 100, 'ALL', 999)).toBe(`${(999n ** 100n - 500n ** 100n) ** 100n}/${999n ** 10_000n}`);
  });
});
