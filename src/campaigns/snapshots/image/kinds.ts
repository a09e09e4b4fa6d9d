import { types } from 'node:util';
import { List, Map, OrderedMap, OrderedSet, Range, Set, Stack } from 'immutable';
import type { Game } from '../../../engine/game.js';
import { Register } from '../../../engine/register.js';
import { Checkpoints } from '../../../engine/timeline/checkpoints.js';
import { EntryIndex } from '../../../engine/timeline/entry-index.js';
import { History } from '../../../engine/timeline/history.js';
import { Slots } from '../../../engine/timeline/slots.js';
import { Timeline } from '../../../engine/timeline/timeline.js';
import { Roster } from '../../members/roster.js';

export const prototypeOf = (value: object): object | null => Reflect.getPrototypeOf(value);

/** Every object that can be reached from these by fields and items, always in the same order. */
function reachableFrom(...roots: readonly unknown[]): object[] {
  const found = new globalThis.Set<object>();
  const reach = (value: unknown): void => {
    if (typeof value === 'function' || (typeof value === 'object' && value !== null)) found.add(value);
  };
  roots.forEach(reach);
  for (const object of found) {
    Object.values(object).forEach(reach);
    if (types.isMap(object) || types.isSet(object)) [...object.keys(), ...object.values()].forEach(reach);
  }
  return [...found];
}

/** Immutable.js doesn't export the nodes of its tries. These have one of each kind: "Aa" and "BB" hash alike. */
const SPECIMENS = [
  List([0]),
  Map({ a: 0 }),
  Map(Range(0, 100).map((key) => [key, key] as const)),
  Map(Range(0, 9).map((key) => [String(key), key] as const)).merge({ Aa: 0, BB: 0 }),
  OrderedMap(),
  Set(),
  OrderedSet(),
  Stack(),
];

/** The collections of Immutable.js and their nodes. A trie is kept node for node, and with it its order and its sharing. */
export const TRIE_KINDS: ReadonlySet<object | null> = new globalThis.Set(
  reachableFrom(SPECIMENS)
    .map(prototypeOf)
    .filter((kind) => kind !== Object.prototype && kind !== Array.prototype),
);

/** What holds for one process only, and a trie can do without: its hashes, and which mutation made a node. */
export const TRIE_CACHES: readonly string[] = ['__hash', '_index', 'ownerID'];

/** A later version of the library may add a field that can't be carried to another process. Then it has no image. */
export const TRIE_FIELDS: readonly string[] = [
  ...TRIE_CACHES,
  ...['size', '__ownerID', '__altered', '_origin', '_capacity', '_level', '_root', '_tail', '_map', '_list', '_head'],
  ...['array', 'entries', 'entry', 'keyHash', 'bitmap', 'count', 'nodes'],
];

/** The prototypes of the objects that are nothing but their fields. Of any other class, that can't be known. */
export const KINDS: readonly (object | null)[] = [
  Object.prototype,
  null,
  ...TRIE_KINDS,
  ...[Register, Checkpoints, Slots, Timeline, History, EntryIndex, Roster].map(({ prototype }) => prototype),
];

const anchors = new WeakMap<Game, readonly object[]>();

/** What every process has of its own. An image only points at these, so they come back as the very same objects. */
export function anchorsOf(game: Game): readonly object[] {
  const all = anchors.get(game) ?? [game, ...reachableFrom(game.initialState)];
  anchors.set(game, all);
  return all;
}
