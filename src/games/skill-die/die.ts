import type { z } from 'zod';
import { choice, faceOf } from '../../engine/index.js';

export const Die = choice('SkillDieKind', "The die with two symbols, or the plain d6 of the author's revision.", [
  'SYMBOL',
  'D6',
]);
export type Die = z.infer<typeof Die>;

export const Face = choice('SkillDieFace', 'A face of either die. The symbol die has no five or six.', [
  'FAILURE',
  'ONE',
  'TWO',
  'THREE',
  'FOUR',
  'FIVE',
  'SIX',
  'SUCCESS',
]);
export type Face = z.infer<typeof Face>;

const NUMBERS: Partial<Record<Face, number>> = { ONE: 1, TWO: 2, THREE: 3, FOUR: 4, FIVE: 5, SIX: 6 };

/** None for a symbol. */
export const numberOn = (face: Face): number | undefined => NUMBERS[face];

interface DieRules {
  readonly name: string;
  /** Worst first. */
  readonly faces: readonly Face[];
  readonly bestNumber: number;
  readonly bestSkill: number;
}

export const dice: Readonly<Record<Die, DieRules>> = {
  SYMBOL: {
    name: 'symbol die',
    faces: ['FAILURE', 'ONE', 'TWO', 'THREE', 'FOUR', 'SUCCESS'],
    bestNumber: 4,
    bestSkill: 6,
  },
  D6: { name: 'd6', faces: ['ONE', 'TWO', 'THREE', 'FOUR', 'FIVE', 'SIX'], bestNumber: 6, bestSkill: 4 },
};

export function roll(die: Die, seed: string, slot: string): Face {
  const { faces } = dice[die];
  const face = faces[faceOf(seed, slot, faces.length) - 1];
  if (face === undefined) throw new Error('A die fell on a face that it does not have.');
  return face;
}

/** "a 3", "the success symbol" */
export function faceInWords(face: Face): string {
  const number = numberOn(face);
  return number === undefined ? `the ${face.toLowerCase()} symbol` : `a ${number}`;
}
