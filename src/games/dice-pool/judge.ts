import type { z } from 'zod';
import { Chances, choice, numberedFaces, type Odds, oddsOf } from '../../engine/index.js';

const SUCCESSES = ['SERENDIPITOUS', 'GOOD', 'SUCCESS'] as const;

export const Grade = choice('DicePoolGrade', 'Three or more successes, two, one, or none.', [...SUCCESSES, 'FAILURE']);
export type Grade = z.infer<typeof Grade>;

export const ResistedOutcome = choice(
  'DicePoolResistedOutcome',
  'The grade by which whoever began a resisted check won it, or that they drew or lost.',
  [...SUCCESSES, 'DRAW', 'LOSS'],
);
export type ResistedOutcome = z.infer<typeof ResistedOutcome>;

export const Needs = choice('DicePoolNeeds', 'How many checks must pass: more than half, or all.', ['MOST', 'ALL']);
export type Needs = z.infer<typeof Needs>;

export const ProlongedOutcome = choice('DicePoolProlongedOutcome', 'How a prolonged check came out.', [
  'SUCCESS',
  'FAILURE',
]);
export type ProlongedOutcome = z.infer<typeof ProlongedOutcome>;

export const diceAt = (rank: number): number => Math.max(0, rank);

const isAboveAverage = (face: number, sides: number): boolean => face > (sides + 1) / 2;

export const successesIn = (faces: readonly number[], sides: number): number =>
  faces.filter((face) => isAboveAverage(face, sides)).length;

const gradeOfSome = (successes: number): (typeof SUCCESSES)[number] => {
  if (successes >= 3) return 'SERENDIPITOUS';
  return successes === 2 ? 'GOOD' : 'SUCCESS';
};

export const gradeOf = (successes: number): Grade => (successes > 0 ? gradeOfSome(successes) : 'FAILURE');

export const isSuccess = (outcome: Grade | ResistedOutcome): boolean => SUCCESSES.some((grade) => grade === outcome);

const successesAt = (rank: number, sides: number): Chances<number> =>
  Chances.ofDie(numberedFaces(sides)).hitsIn(diceAt(rank), (face) => isAboveAverage(face, sides));

export const checkOdds = (rank: number, sides: number): Odds =>
  oddsOf('CHECK', Grade.options, successesAt(rank, sides).map(gradeOf), isSuccess);

/** A rank in a resisted check, where an opponent below average is worth one more die. */
export const rankAgainst = (rank: number, opponentRank: number): number =>
  rank >= 0 && opponentRank < 0 ? rank + 1 : rank;

export function judgeResisted(netSuccesses: number): ResistedOutcome {
  if (netSuccesses > 0) return gradeOfSome(netSuccesses);
  return netSuccesses === 0 ? 'DRAW' : 'LOSS';
}

export function resistedOdds(rank: number, opponentRank: number, sides: number): Odds {
  const chances = successesAt(rankAgainst(rank, opponentRank), sides)
    .and(successesAt(rankAgainst(opponentRank, rank), sides))
    .map(([own, opponents]) => judgeResisted(own - opponents));
  return oddsOf('RESISTED_CHECK', ResistedOutcome.options, chances, isSuccess);
}

export interface Effort {
  readonly checks: number;
  readonly needs: Needs;
}

const passesNeeded = ({ checks, needs }: Effort): number => (needs === 'ALL' ? checks : Math.floor(checks / 2) + 1);

/** None while the remaining checks could still change it. */
export function judgeProlonged(effort: Effort, passed: number, failed: number): ProlongedOutcome | undefined {
  if (passed >= passesNeeded(effort)) return 'SUCCESS';
  return effort.checks - failed < passesNeeded(effort) ? 'FAILURE' : undefined;
}

export function prolongedOdds(rank: number, sides: number, effort: Effort): Odds {
  const chances = successesAt(rank, sides)
    .hitsIn(effort.checks, (successes) => isSuccess(gradeOf(successes)))
    .map((passed) => judgeProlonged(effort, passed, effort.checks - passed) ?? 'FAILURE');
  return oddsOf('PROLONGED_CHECK', ProlongedOutcome.options, chances, (outcome) => outcome === 'SUCCESS');
}
