import { Chances } from './chances.js';
import { numberedFaces } from './faces.js';
import { asDecimal, inLowestTerms } from './fraction.js';
import { percentOf } from './odds.js';

const die = (sides) => Chances.ofDie(numberedFaces(sides));

test('two d6 add up to 7 one time in six', () => {
  expect(
    die(6)
      .and(die(6))
      .of(([a, b]) => a + b === 7),
  ).toEqual({ fraction: '1/6', decimal: 1 / 6 });
});

test('counting hits agrees with going through every face', () => {
  const byFace = die(5)
    .and(die(5))
    .and(die(5))
    .map((faces) => faces.flat().filter((face) => face > 3).length);
  const counted = die(5).hitsIn(3, (face) => face > 3);
  const fractionsOf = (chances) => [0, 1, 2, 3].map((hits) => chances.of((count) => count === hits).fraction);
  expect(fractionsOf(counted)).toEqual(['27/125', '54/125', '36/125', '8/125']);
  expect(fractionsOf(byFace)).toEqual(fractionsOf(counted));
});

test.each([
  [0n, 36n, '0/1'],
  [36n, 36n, '1/1'],
  [24n, 36n, '2/3'],
  [7n, 36n, '7/36'],
  [2n ** 40n, 6n ** 40n, `1/${3n ** 40n}`],
])('%i in %i is %s', (numerator, denominator, fraction) => {
  expect(inLowestTerms(numerator, denominator, 6n)).toBe(fraction);
});

test('a decimal is right even when the parts are too large to be numbers', () => {
  expect(asDecimal(10n ** 400n, 3n * 10n ** 400n)).toBe(1 / 3);
  expect(asDecimal(1n, 2n ** 1000n)).toBe(2 ** -1000);
  expect([asDecimal(0n, 10n ** 400n), asDecimal(1n, 10n ** 400n)]).toEqual([0, 0]);
});

test.each([
  ['5/12', 5 / 12, '41.7%'],
  ['0/1', 0, '0%'],
  ['1/1', 1, '100%'],
  ['1/4096', 1 / 4096, 'less than 0.1%'],
  ['4095/4096', 4095 / 4096, 'more than 99.9%'],
])('%s is told as a percentage that is never falsely certain', (success, successDecimal, told) => {
  expect(percentOf({ success, successDecimal })).toBe(told);
});

test('tries that always hit, or never do, have one outcome', () => {
  const allOf = (isHit, hits) =>
    die(6)
      .hitsIn(4, isHit)
      .of((count) => count === hits).fraction;
  expect([allOf(() => true, 4), allOf(() => false, 0)]).toEqual(['1/1', '1/1']);
});
