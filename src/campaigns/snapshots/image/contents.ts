import { types } from 'node:util';
import { prototypeOf, TRIE_CACHES, TRIE_FIELDS } from './kinds.js';
import { Conversion, HOLE } from './steps.js';

/** A value that would not come back from an image as it is. The message completes "It holds …". */
export class Unstorable extends Error {}

const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null;

/** Refuses an object that is more than the fields which `Object.keys` lists. */
export function requireOrdinary(object: object): void {
  if (types.isProxy(object)) throw new Unstorable('a proxy');
  const isArray = Array.isArray(object);
  // Such a one is likely a constant that is told by its identity. But a shape freezes each list that it parses.
  if (!isArray && !Object.isExtensible(object)) throw new Unstorable('a frozen or sealed object');
  const hasFields = !isArray && !types.isMap(object) && !types.isSet(object) && !types.isDate(object);
  for (const key of Reflect.ownKeys(object)) {
    if (isArray && key === 'length') continue;
    const field = Reflect.getOwnPropertyDescriptor(object, key) ?? {};
    if (
      typeof key === 'symbol' ||
      !field.enumerable ||
      !('value' in field) ||
      !(hasFields || (isArray && /^(0|[1-9]\d*)$/.test(key)))
    )
      throw new Unstorable('a getter, or a field that is hidden or out of place');
  }
}

/** What an array or one of JavaScript's own collections holds now, and how to make it again from that. */
export function itemsOf(object: object): { items: unknown[]; conversion?: number } | undefined {
  const kind = prototypeOf(object);
  if (kind === Array.prototype && Array.isArray(object)) {
    const items: unknown[] = object.slice();
    let conversion: number | undefined;
    for (let index = 0; index < items.length; index++)
      if (items[index] === undefined && !(index in items)) [items[index], conversion] = [HOLE, Conversion.SPARSE];
    return { items, conversion };
  }
  if (kind === Map.prototype && types.isMap(object))
    return { items: [...object.keys(), ...object.values()], conversion: Conversion.MAP };
  if (kind === Set.prototype && types.isSet(object)) return { items: [...object], conversion: Conversion.SET };
  if (kind === Date.prototype && types.isDate(object))
    return { items: [object.getTime()], conversion: Conversion.DATE };
  return undefined;
}

/** The values of a collection or a node of Immutable.js, without what holds for this process only. */
export function valuesOfTrie(trie: object, fields: readonly string[]): unknown[] {
  return fields.map((field) => {
    const value: unknown = Reflect.get(trie, field);
    if (!TRIE_FIELDS.includes(field)) throw new Unstorable(`a collection with the unknown field ${field}`);
    if (field === '__ownerID' && value) throw new Unstorable('a collection that is being mutated');
    // An object's hash is a number that this process gave it.
    const entries: unknown = field === 'entry' ? [value] : field === 'entries' && value;
    if (Array.isArray(entries) && entries.some((entry) => Array.isArray(entry) && isObject(entry[0])))
      throw new Unstorable('a collection that is keyed by objects');
    return TRIE_CACHES.includes(field) ? undefined : value;
  });
}
