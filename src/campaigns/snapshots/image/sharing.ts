import type { Pause } from '../../../engine/timeline/pause.js';
import { requireOrdinary, Unstorable } from './contents.js';
import { KINDS, prototypeOf } from './kinds.js';

const OBJECTS_BETWEEN_PAUSES = 2000;
/** A guess, for a collection of JavaScript's own, which is kept whole. */
const OBJECTS_AN_ITEM = 3;
/** Stops a value that holds itself, too. */
const DEEPEST = 200;

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

class Sharing {
  /** The objects that the later value still has of its own. */
  unshared = 0;
  private readonly done = new Map<object, unknown>();

  constructor(private readonly looksClosely: boolean) {}

  *of(earlier: unknown, later: object, depth = 0): Generator<undefined, unknown> {
    if (earlier === later) return later;
    if (this.done.has(later)) return this.done.get(later);
    if (this.done.size % OBJECTS_BETWEEN_PAUSES === 0) yield;
    if (later instanceof Map || later instanceof Set) {
      this.unshared += OBJECTS_AN_ITEM * later.size;
      return later;
    }
    const kind = prototypeOf(later);
    if (depth > DEEPEST || (kind !== Array.prototype && !KINDS.includes(kind)))
      throw new Unstorable('something that is not plain data');
    if (this.looksClosely) requireOrdinary(later);

    const twin = isObject(earlier) && prototypeOf(earlier) === kind ? earlier : undefined;
    const fields = Object.keys(later);
    const values: unknown[] = Object.values(later);
    const twinFields = twin ? Object.keys(twin) : [];
    let isTwin = twin !== undefined && twinFields.length === fields.length && lengthOf(twin) === lengthOf(later);
    let isChanged = false;
    for (const [index, field] of fields.entries()) {
      const was: unknown = twin && Reflect.get(twin, field);
      const own = values[index];
      const value = isObject(own) ? yield* this.of(was, own, depth + 1) : own;
      isTwin &&= twinFields[index] === field && Object.is(was, value);
      isChanged ||= !Object.is(own, value);
      values[index] = value;
    }
    if (!isTwin) this.unshared++;
    const shared = isTwin ? twin : isChanged ? copyOf(later, fields, values) : later;
    this.done.set(later, shared);
    return shared;
  }
}

const lengthOf = (object: object): number | undefined => (Array.isArray(object) ? object.length : undefined);

function copyOf(object: object, fields: readonly string[], values: readonly unknown[]): object {
  const copy = Object.fromEntries(fields.map((field, index) => [field, values[index]]));
  if (Array.isArray(object)) return Object.assign(new Array<unknown>(object.length), copy);
  Reflect.setPrototypeOf(copy, prototypeOf(object));
  return copy;
}

/**
 * A value equal to `later` that is made of the parts of `earlier` wherever they are equal, and how many objects it has
 * of its own. It rejects with `Unstorable` if it can't see into every part.
 */
export async function sharingWith(
  earlier: unknown,
  later: unknown,
  looksClosely: boolean,
  pause: Pause,
): Promise<{ value: unknown; unshared: number }> {
  if (!isObject(later)) return { value: later, unshared: 0 };
  const sharing = new Sharing(looksClosely);
  for (const work = sharing.of(earlier, later); ;) {
    const { done, value } = work.next();
    if (done) return { value, unshared: sharing.unshared };
    await pause();
  }
}
