import type { z } from 'zod';
import { Chances, choice, type Odds, oddsOf } from '../../engine/index.js';
import { dice, type Die, type Face, numberOn } from './die.js';

export const TestOutcome = choice('SkillDieTestOutcome', 'How a simple test came out.', [
  'SUPERB',
  'SUCCESS',
  'FAILURE',
  'MISERABLE',
]);
export type TestOutcome = z.infer<typeof TestOutcome>;

export const OpposedOutcome = choice('SkillDieOpposedOutcome', 'How an opposed test came out for whoever began it.', [
  'WIN',
  'TWO_SUCCESSES',
  'DRAW',
  'LOSS',
  'TWO_FAILURES',
]);
export type OpposedOutcome = z.infer<typeof OpposedOutcome>;

export const TwoSuccesses = choice('TwoSuccesses', 'What two success symbols mean in an opposed test.', [
  'DRAW',
  'BOTH_SUCCEED',
]);
export type TwoSuccesses = z.infer<typeof TwoSuccesses>;

/** None for a symbol. */
export function totalOf(face: Face, rating: number): number | undefined {
  const number = numberOn(face);
  return number === undefined ? undefined : number + rating;
}

export function judgeTest(face: Face, rating: number, difficulty: number): TestOutcome {
  const total = totalOf(face, rating);
  if (total === undefined) return face === 'SUCCESS' ? 'SUPERB' : 'MISERABLE';
  return total >= difficulty ? 'SUCCESS' : 'FAILURE';
}

export const passes = (outcome: TestOutcome): boolean => outcome === 'SUPERB' || outcome === 'SUCCESS';

export const isImpossible = (die: Die, rating: number, difficulty: number): boolean =>
  rating + dice[die].bestNumber < difficulty;

export function testOdds(die: Die, rating: number, difficulty: number): Odds {
  const chances = Chances.ofDie(dice[die].faces).map((face) => judgeTest(face, rating, difficulty));
  return oddsOf('SIMPLE_TEST', TestOutcome.options, chances, passes);
}

type Pair<Value> = readonly [own: Value, opponents: Value];

const strengthOf = (face: Face, rating: number): number =>
  totalOf(face, rating) ?? (face === 'SUCCESS' ? Infinity : -Infinity);

export function judgeOpposed(faces: Pair<Face>, ratings: Pair<number>): OpposedOutcome {
  const [own, opponents] = [strengthOf(faces[0], ratings[0]), strengthOf(faces[1], ratings[1])];
  if (own !== opponents) return own > opponents ? 'WIN' : 'LOSS';
  if (faces[0] === 'SUCCESS') return 'TWO_SUCCESSES';
  return faces[0] === 'FAILURE' ? 'TWO_FAILURES' : 'DRAW';
}

export const prevails = (outcome: OpposedOutcome, twoSuccesses: TwoSuccesses): boolean =>
  outcome === 'WIN' || (outcome === 'TWO_SUCCESSES' && twoSuccesses === 'BOTH_SUCCEED');

export function opposedOdds(die: Die, ratings: Pair<number>, twoSuccesses: TwoSuccesses): Odds {
  const one = Chances.ofDie(dice[die].faces);
  const chances = one.and(one).map((faces) => judgeOpposed(faces, ratings));
  return oddsOf('OPPOSED_TEST', OpposedOutcome.options, chances, (outcome) => prevails(outcome, twoSuccesses));
}
