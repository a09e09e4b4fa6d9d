import { Flag, no, optional } from '../input/fields.js';

/** A list of things on a sheet, or of circumstances. */
export const upTo = (max: number): { list: { max: number }; default: [] } => ({ list: { max }, default: [] });

export const Secret = (): PropertyDecorator => Flag('Keeps the entry from everyone but GMs. For GMs only.', no);

export const OpenThreshold = (): PropertyDecorator =>
  Flag(
    "Whether the character's player sees the number to beat, and the odds. By default, if a player gives it.",
    optional,
  );

export const TYPED_IN = 'Players need the house rule typedDice. An amendment that leaves it out keeps it.';
