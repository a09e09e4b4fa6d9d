import { Chances, numberedFaces, type Odds, oddsOf } from '../../engine/index.js';
import { type ChallengeKind, type ChanceRolls, Outcome } from './words.js';

export const SIDES = 10;

/** What one side brings to a roll. */
export interface Strength {
  /** With every bonus. For a fixed target, the target number. */
  readonly pool: number;
  readonly dots: number;
  /** The lowest face that makes a success exceptional. */
  readonly threatRange: number;
  readonly automaticExceptional: boolean;
}

export interface Matchup {
  readonly kind: ChallengeKind;
  readonly chanceRolls: ChanceRolls;
  readonly attack: Strength;
  readonly defense: Strength;
}

/** A fixed target rolls no die. */
export type Faces = readonly [attacker: number, defender?: number];

export const fixedTarget = (target: number): Strength => ({
  pool: target,
  dots: 0,
  threatRange: SIDES,
  automaticExceptional: false,
});

export interface Verdict {
  readonly outcome: Outcome;
  readonly isChanceRoll: boolean;
  /** Whether the winner's die alone made it exceptional, as a called shot needs. */
  readonly isInThreatRange: boolean;
}

const plain = (outcome: Outcome): Verdict => ({ outcome, isChanceRoll: false, isInThreatRange: false });

const BY_CHANCE: Verdict = { ...plain('SUCCESS'), isChanceRoll: true };

function wonBy(winner: Strength, face: number, normal: Outcome, exceptional: Outcome): Verdict {
  const isInThreatRange = face >= winner.threatRange;
  return { ...plain(isInThreatRange || winner.automaticExceptional ? exceptional : normal), isInThreatRange };
}

export function judge({ kind, chanceRolls, attack, defense }: Matchup, [face, opponentFace = 0]: Faces): Verdict {
  if (face === SIDES && opponentFace === SIDES) return plain('BOTH_SUCCEED');
  const margin = face + attack.pool - (opponentFace + defense.pool);
  const isAhead = margin > 0 || (margin === 0 && attack.dots > defense.dots);
  const won = wonBy(attack, face, 'SUCCESS', 'EXCEPTIONAL');

  if (kind === 'CONTESTED') {
    if (face === 1 && opponentFace === 1) return plain('BOTH_FAIL');
    const wins = opponentFace === 1 || (face !== 1 && isAhead);
    return wins ? won : wonBy(defense, opponentFace, 'FAILURE', 'OPPONENT_EXCEPTIONAL');
  }
  const needsTen = kind === 'STATIC' && chanceRolls === 'LITERAL' && defense.pool > attack.pool;
  if (face !== 1 && isAhead && !needsTen) return won;
  return face === SIDES ? BY_CHANCE : plain('FAILURE');
}

export const isSuccess = (outcome: Outcome): boolean =>
  outcome === 'EXCEPTIONAL' || outcome === 'SUCCESS' || outcome === 'BOTH_SUCCEED';

const OUTCOMES: Readonly<Record<ChallengeKind, readonly Outcome[]>> = {
  STATIC: ['EXCEPTIONAL', 'SUCCESS', 'FAILURE'],
  OPPOSED: ['EXCEPTIONAL', 'SUCCESS', 'BOTH_SUCCEED', 'FAILURE'],
  CONTESTED: Outcome.options,
};

export function challengeOdds(matchup: Matchup): Odds {
  const { kind } = matchup;
  const die = Chances.ofDie(numberedFaces(SIDES));
  const faces: Chances<Faces> = kind === 'STATIC' ? die.map((face) => [face] as const) : die.and(die);
  const chances = faces.map((fallen) => judge(matchup, fallen).outcome);
  return oddsOf(`${kind}_CHALLENGE`, OUTCOMES[kind], chances, isSuccess);
}
