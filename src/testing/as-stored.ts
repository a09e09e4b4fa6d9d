import { deepEqual } from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';

/** JSON in which a Map or a Set is a list of what it holds. */
export const jsonOf = (value: unknown): string =>
  JSON.stringify(value, (_key, part: unknown) => (part instanceof Map || part instanceof Set ? [...part] : part));

/** A deep copy by way of that JSON. */
export function asStored<Value>(value: Value): Value;
export function asStored(value: unknown): unknown {
  const copy: unknown = JSON.parse(jsonOf(value));
  return copy;
}

export function equalAsStored(actual: unknown, expected: unknown, message: string): void {
  if (!isDeepStrictEqual(actual, expected)) deepEqual(asStored(actual), asStored(expected), message);
}
