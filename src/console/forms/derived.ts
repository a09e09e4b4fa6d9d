import type { GraphQLInputObjectType } from 'graphql';
import { layoutOf, type Derived, type Values } from './layouts.js';
import { asValues, isSame, isValues } from './values.js';

/** What a character had under way, which the service pins when a command leaves it out. */
const PINNED: readonly Derived[] = ['challenge', 'begunBy'].map((path) => ({ path, from: ['character'] }));

function at(value: unknown, path: readonly string[]): unknown {
  const [name, ...rest] = path;
  if (name === undefined) return value;
  return Array.isArray(value) ? value.map((item) => at(item, path)) : at(asValues(value)[name], rest);
}

function without(value: unknown, path: readonly string[]): unknown {
  const [name, ...rest] = path;
  if (name === undefined) return undefined;
  if (Array.isArray(value)) return value.map((item) => without(item, path));
  return isValues(value) ? { ...value, [name]: without(value[name], rest) } : value;
}

/** What may have been filled in by the service, of the values that a form opens with. */
export const derivedIn = (input: GraphQLInputObjectType, values: Values): Derived[] =>
  [...PINNED, ...(layoutOf(input)?.derived ?? [])].filter(({ when }) => when?.(values) ?? true);

/** A form after a change: its values without those that the change has outdated, and what is still not the user's own. */
export function afterChange(
  derived: readonly Derived[],
  before: Values,
  after: Values,
): { values: Values; derived: Derived[] } {
  const hasChanged = (path: string): boolean => !isSame(at(before, path.split('.')), at(after, path.split('.')));
  const untouched = derived.filter(({ path, isBound }) => isBound === true || !hasChanged(path));
  const outdated = untouched.filter(({ from }) => from.some(hasChanged));
  return {
    values: outdated.reduce((values, { path }) => asValues(without(values, path.split('.'))), after),
    derived: untouched,
  };
}
