import { faceOf, facesOf } from './faces.js';

const seeds = Array.from({ length: 6000 }, (_, index) => `seed-${index}`);

function chiSquare(values, kinds) {
  const counts = Array(kinds).fill(0);
  for (const value of values) counts[value]++;
  const expected = values.length / kinds;
  return counts.reduce((total, count) => total + (count - expected) ** 2 / expected, 0);
}

test('a face is the same in every release, or a retcon would reroll the past', () => {
  expect(facesOf('a seed', 'character', 5, 1000)).toEqual([374, 89, 483, 966, 29]);
});

// Each bound is the chi-square that a fair die exceeds once in a thousand times.
test.each([
  [2, 10.83],
  [6, 20.52],
  [7, 22.46],
  [10, 27.88],
])('a die of %i sides is fair', (sides, bound) => {
  const faces = seeds.map((seed) => faceOf(seed, 'character', sides) - 1);
  expect(chiSquare(faces, sides)).toBeLessThan(bound);
});

test('two slots of one seed fall independently', () => {
  const pairs = seeds.map((seed) => 6 * (faceOf(seed, 'character', 6) - 1) + faceOf(seed, 'opponent', 6) - 1);
  expect(chiSquare(pairs, 36)).toBeLessThan(66.62);
});

test('a value that would favour some faces is drawn again', () => {
  // With this many sides, a quarter of all values are left over.
  const sides = 3 * 2 ** 46;
  const thirds = seeds.map((seed) => Math.floor((faceOf(seed, 'character', sides) - 1) / 2 ** 46));
  expect(chiSquare(thirds, 3)).toBeLessThan(13.82);
});

test('a larger pool begins with the dice of a smaller one', () => {
  expect(facesOf('a seed', 'character', 9, 6).slice(0, 4)).toEqual(facesOf('a seed', 'character', 4, 6));
});

test('a high face stays high on a die with other sides', () => {
  const isHigh = (sides) => facesOf('a seed', 'character', 100, sides).map((face) => face > sides / 2);
  expect(isHigh(20)).toEqual(isHigh(2));
});
