/*
 * An image is an immutable value with all that it refers to, written so that whatever was shared is shared again. It is
 * a program for a stack machine, in pages. A page is the length of its steps in four bytes, the steps, and the texts that
 * they take in turn. Those are a JSON list of the bounds between them, and last of all their letters as one string, since
 * JSON is slow to parse many short ones. A step is a varint: one of these in its low bits, and an operand above.
 */
export const Step = {
  /** Pushes the operand. */
  WHOLE: 0,
  /** Pushes what was made before. The operand is how far its number is from that of the last such, in zigzag. */
  AGAIN: 1,
  /** Makes an array of so many values from the stack. */
  ARRAY: 2,
  /** Makes an object of the shape with that number, from as many values as it has fields. */
  OBJECT: 3,
  /** Pushes the one of `CONSTANTS` at that index. */
  CONSTANT: 4,
  /** Pushes what the next text stands for. The operand is a `Text`. */
  TEXT: 5,
  /** Turns the array on the stack into something else. The operand is a `Conversion`. */
  CONVERT: 6,
  /** Numbers a new shape. The operand is the index of its kind, and the next text is its fields as JSON. */
  SHAPE: 7,
} as const;

export const STEP_BITS = 3;
export const HEAD_BYTES = 4;

export const Text = { STRING: 0, NUMBER: 1, BIGINT: 2 } as const;

export const Conversion = { SPARSE: 0, MAP: 1, SET: 2, DATE: 3 } as const;

/** Stands for an index that an array doesn't have. */
export const HOLE = Symbol('hole');

export const CONSTANTS: readonly unknown[] = [undefined, null, false, true, HOLE];

/** So that a step fits in 31 bits. */
export const LARGEST_OPERAND = 2 ** (31 - STEP_BITS) - 1;

export type Image = readonly Uint8Array[];
