import { createHmac } from 'node:crypto';

const BYTES = 6;
const VALUES = 2 ** (8 * BYTES);

/**
 * The face, from 1 to `sides`, that an entry's seed gives the die in a named slot. The same seed and slot always give
 * the same face, and a high face stays a high one if a retcon changes the number of sides.
 */
export function faceOf(seed: string, slot: string, sides: number): number {
  const valuesPerFace = Math.floor(VALUES / sides);
  for (let attempt = 0; ; attempt++) {
    const value = createHmac('sha256', seed).update(`${slot}#${attempt}`).digest().readUIntBE(0, BYTES);
    const face = Math.floor(value / valuesPerFace) + 1;
    // The few values that are left over would favour some faces, so they are drawn again.
    if (face <= sides) return face;
  }
}

/** A pool of dice. Each has a slot of its own, so a pool that grows or shrinks keeps the dice that it can. */
export function facesOf(seed: string, slot: string, count: number, sides: number): number[] {
  return Array.from({ length: count }, (_, index) => faceOf(seed, `${slot}.${index + 1}`, sides));
}

/** Every face of a numbered die. */
export const numberedFaces = (sides: number): number[] => Array.from({ length: sides }, (_, index) => index + 1);
