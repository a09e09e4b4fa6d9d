import type { Values } from './layouts.js';
import { isSame, isValues } from './values.js';

/** An edit of values that others can change meanwhile. */
export interface Draft {
  /** What stood when they were last seen. */
  readonly base: Values;
  readonly values: Values;
  /** The fields that someone else has changed too, and otherwise, until the user picks one of the two. */
  readonly clashes: readonly string[];
}

/** The user's changes on top of someone else's. Where they clash, the user's stay. */
function merged(base: unknown, mine: unknown, theirs: unknown): { value: unknown; isClash: boolean } {
  if (isSame(mine, base)) return { value: theirs, isClash: false };
  if (!isValues(base) || !isValues(mine) || !isValues(theirs))
    return { value: mine, isClash: !isSame(theirs, base) && !isSame(theirs, mine) };
  const parts = Object.keys({ ...theirs, ...mine }).map((name) => ({
    name,
    ...merged(base[name], mine[name], theirs[name]),
  }));
  return {
    value: Object.fromEntries(parts.map(({ name, value }) => [name, value])),
    isClash: parts.some(({ isClash }) => isClash),
  };
}

/** A draft brought up to what stands now. */
export function rebased({ base, values, clashes }: Draft, standing: Values): Draft {
  const fields = Object.keys({ ...standing, ...values }).map((name) => ({
    name,
    ...merged(base[name], values[name], standing[name]),
  }));
  return {
    base: standing,
    values: Object.fromEntries(fields.map(({ name, value }) => [name, value])),
    clashes: fields
      .filter(({ name, value, isClash }) => isClash || (clashes.includes(name) && !isSame(value, standing[name])))
      .map(({ name }) => name),
  };
}

export const changesIn = ({ base, values }: Draft): Values =>
  Object.fromEntries(Object.entries(values).filter(([name, value]) => !isSame(value, base[name])));
