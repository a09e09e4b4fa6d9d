import { isDeepStrictEqual } from 'node:util';
import { List, Map as ImmutableMap, OrderedMap, OrderedSet, Range, Set as ImmutableSet, Stack } from 'immutable';
import { Register } from '../../../engine/register.js';
import { Unstorable } from './contents.js';
import { readImage } from './read-image.js';
import { sharingWith } from './sharing.js';
import { writeImage } from './write-image.js';

const SWORD = { name: 'Sword' };
const game = { initialState: { idle: Object.freeze({}), tell: () => 'told', arms: new Map([['sword', SWORD]]) } };
const pause = async () => undefined;
const again = async (value) => readImage(await writeImage(value, game, pause), game, pause);

/** All of these hash alike. */
const colliding = (length) => (length ? colliding(length - 1).flatMap((key) => [`${key}Aa`, `${key}BB`]) : ['']);

describe('a value comes back from its image', () => {
  test.each([
    ['numbers', [0, -0, -1, 0.1, 2 ** 28 - 1, 2 ** 28, 2 ** 53, NaN, -Infinity, 10n ** 30n]],
    ['texts', ['', '0', '\0', '\ud800', '\udc00', '"竜"', 'x'.repeat(200_000)]],
    ['what JSON would lose', [{ none: undefined }, Object.assign(new Array(4), { 1: null }), true, false]],
    ["JavaScript's collections", [new Map([[{ a: 1 }, new Set([2, 'b'])]]), new Date(5)]],
    ['fields of any name', Array.from({ length: 20 }, (_, n) => JSON.parse(`{"__proto__":${n},"\\"}":1,"7":2}`))],
    ['fields with odd names, many times', Array.from({ length: 20 }, (_, n) => ({ '"});': n, '\u2028': 1 }))],
    ['an object with no prototype', Object.assign(Object.create(null), { a: 1 })],
    ['more than a page', Array.from({ length: 40_000 }, (_, n) => ({ id: `e${n}`, n }))],
  ])('with %s', async (_, value) => {
    expect(isDeepStrictEqual(await again(value), value)).toBe(true);
  });

  it('with collections that keep their order, and can be read and changed', async () => {
    const keys = [...colliding(6), ...Range(0, 2000).map(String)];
    const big = ImmutableMap(keys.map((key) => [key, key]));
    // A read builds an index of the colliding keys, by a hash that is this process's own.
    big.get(keys[0]);
    const all = [big, ImmutableMap({ z: 1, a: 2 }), OrderedMap(big).delete('7'), ImmutableSet(keys), OrderedSet(keys)];
    const lists = [List(keys).slice(100), Stack(Range(0, 20_000))];
    const [collections, sequences] = await again([all, lists]);
    const isIndexed = (map) => JSON.stringify(map._root).includes('_index');
    expect([big, collections[0]].map(isIndexed)).toEqual([true, false]);
    expect([...collections, ...sequences].map((one) => [...one])).toEqual([...all, ...lists].map((one) => [...one]));
    expect(keys.filter((key) => collections[0].get(key) !== key)).toEqual([]);
    expect(collections[0].set('7', 'new').delete(keys[1]).equals(big.set('7', 'new').delete(keys[1]))).toBe(true);
  });

  it('sharing what it shared, so that a thousand versions take little more room than one', async () => {
    const versions = [Register.empty()];
    for (let n = 0; n < 1000; n++) versions.push(versions.at(-1).put({ id: `c${n}`, notes: [n] }));
    const image = await writeImage(versions, game, pause);
    const read = await readImage(image, game, pause);
    expect(read[500].get('c3')).toBe(read[1000].get('c3'));
    expect(read.map((one) => one.size)).toEqual(versions.map((one) => one.size));
    expect([...read[1000].put({ id: 'c3' })]).toEqual([...versions[1000].put({ id: 'c3' })]);
    expect(Buffer.concat(image).length).toBeLessThan(400_000);
  });

  it("pointing at the game, and at its initial state's own objects", async () => {
    const value = [game, game.initialState.idle, game.initialState.tell, SWORD];
    expect((await again(value)).map((one, index) => one === value[index])).toEqual([true, true, true, true]);
  });
});

const circle = {};
circle.within = [circle];

test.each([
  ['a function', () => 1],
  ['a symbol', Symbol('a')],
  ['an instance of a class of its own', new (class Purse {})()],
  ['an instance of a class of its own', new (class Hand extends Array {})()],
  ['an instance of a class of its own', Range(0, 3)],
  ['something that holds itself', circle],
  ['a proxy', new Proxy({}, {})],
  ['a frozen or sealed object', Object.freeze({})],
  ['a getter', Object.defineProperty({}, 'a', { get: () => 1, enumerable: true })],
  ['a field that is hidden', { [Symbol('a')]: 1 }],
  ['out of place', Object.assign([1], { total: 1 })],
  ['keyed by objects', ImmutableMap([[{}, 1]])],
  ['being mutated', List([1]).asMutable()],
])('there is no image of what holds %s', async (what, value) => {
  const refusal = await writeImage({ play: [value] }, game, pause).catch((error) => error);
  expect(refusal).toBeInstanceOf(Unstorable);
  expect(refusal.message).toContain(what);
});

it('a later value is made of the equal parts of an earlier one, and neither is changed', async () => {
  const made = (hp, order) => ({ cast: List(Range(0, 100).map((id) => ({ id, hp: id === 40 ? hp : 5 }))), order });
  const [earlier, later] = [made(1, { a: 1, b: 2 }), made(2, { b: 2, a: 1 })];
  const { value, unshared } = await sharingWith(earlier, later, true, pause);
  expect(JSON.stringify(value)).toBe(JSON.stringify(made(2, { b: 2, a: 1 })));
  expect(value.cast.filter((one, id) => one !== earlier.cast.get(id)).toArray()).toEqual([{ id: 40, hp: 2 }]);
  expect([earlier.cast.get(40).hp, later.cast.get(0) === earlier.cast.get(0), unshared]).toEqual([1, false, 8]);
});
