import { counted, facesOf, type Trim } from '../../engine/index.js';
import { diceAt, successesIn } from './judge.js';
import { refuse } from './rule-texts.js';

export interface Pool {
  readonly rank: number;
  readonly sides: number;
  /** The faces of real dice. */
  readonly typed?: readonly number[];
}

interface Rolled {
  readonly faces: readonly number[];
  readonly successes: number;
  readonly typedIn: boolean;
}

/** Typed faces come first. If a retcon has changed the pool, the last are dropped, or the seed adds more. */
export function rollPool(seed: string, slot: string, { rank, sides, typed = [] }: Pool): Rolled {
  const faces = facesOf(seed, slot, diceAt(rank), sides).map((face, index) => typed[index] ?? face);
  return { faces, successes: successesIn(faces, sides), typedIn: faces.length > 0 && typed.length > 0 };
}

export function requireOnDie(sides: number, typed: readonly number[] = []): void {
  const stray = typed.find((face) => face > sides);
  if (stray !== undefined) refuse('dice-pool.dice', `A die of ${sides} sides can't show ${stray}.`);
}

/** Typed faces that the die no longer has are left out, and the seed makes the pool up. */
export function trimFaces(
  sides: number,
  typed: readonly number[] | undefined,
  whose: string,
): Trim<readonly number[] | undefined> {
  const strays = typed?.filter((face) => face > sides) ?? [];
  return { input: typed?.filter((face) => face <= sides), leftOut: strays.map((face) => `${whose}'s real ${face}`) };
}

/** For live play, where the real dice must be as many as the pool, or up to `spare` more. */
export function requireWholePool(rank: number, typed: readonly number[] | undefined, spare = 0): void {
  const dice = diceAt(rank);
  if (typed && (typed.length < dice || typed.length > dice + spare))
    refuse('dice.typed-in', `The pool has ${counted(dice, 'die', 'dice')}, not ${typed.length}.`);
}
