import { differencesBetween } from './rebuild.js';

const foldedTo = (state) => ({ history: { timeline: { state } }, roster: {} });
const long = (last) => [...Array(100).fill(0n), last];

test.each([
  ['a Map', () => new Map([['ann', { oil: 1 }]]), new Map([['ann', { oil: 99 }]])],
  ['a Set', () => new Set([1]), new Set()],
  ['a bigint in a long list', () => long(1n), long(2n)],
  ['a Map in a long list', () => long(new Map([['ann', 1]])), long(new Map([['ann', 2]]))],
])('two folds differ if %s in their states does', async (_what, play, other) => {
  expect([
    await differencesBetween(foldedTo({ play: play() }), foldedTo({ play: play() })),
    await differencesBetween(foldedTo({ play: play() }), foldedTo({ play: other })),
  ]).toEqual([[], ['STATE']]);
});
