import { requireControl, requireGm } from '../commands/rights.js';
import { Chances } from '../dice/chances.js';
import { faceOf, facesOf, numberedFaces } from '../dice/faces.js';
import { oddsOf } from '../dice/odds.js';
import { authorizeRoll, authorizeTypedIn, oddsField, reckoned, rollFields } from '../dice/rolls.js';
import { Choice, Decimal, Flag, Id, Nested, Text, Whole } from '../input/fields.js';
import { characterRef, choice, decimal, flag, listOf, shape, text, whole } from '../shapes.js';

/* What the package offers the author of a game, in groups. Whatever is here is released for good. */

/** Declares the fields of an input class. */
export const field = { Text, Whole, Decimal, Flag, Id, Choice, Nested };

/** Declares the fields of an event, or of a query's answer. */
export const shapes = { text, whole, decimal, flag, character: characterRef, listOf, choice, shape };

/** Each refuses an actor who has no right. */
export const rights = { requireGm, requireControl };

export const dice = {
  faceOf,
  facesOf,
  /** The chances of each face of a numbered die. */
  chancesOf: (sides: number): Chances<number> => Chances.ofDie(numberedFaces(sides)),
  oddsOf,
  reckoned,
  rollFields,
  oddsField,
  authorizeRoll,
  authorizeTypedIn,
};
