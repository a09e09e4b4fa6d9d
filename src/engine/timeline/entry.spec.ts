import { allEventsOf, isSameResolution, isSameWhenStored } from './entry.js';

const resolution = (fields, more = {}) => ({
  rulesVersion: 1,
  events: [{ type: 'Hit', rule: 'r', ...fields }],
  ...more,
});

test('two outcomes are the same whatever the order of their fields, the undefined ones and the version of the rules', () => {
  expect(
    isSameResolution(
      resolution({ a: 1, b: [{ c: 2 }], d: undefined }),
      resolution({ b: [{ c: 2 }], a: 1 }, { rulesVersion: 2 }),
    ),
  ).toBe(true);
});

test.each([
  [{ a: 1 }, { a: 2 }],
  [{ a: 1 }, {}],
  [{ a: null }, {}],
  [{ a: [1] }, { a: [1, 2] }],
  [{ a: [] }, { a: {} }],
  [{ a: { b: 1 } }, { a: { b: 1, c: 1 } }],
])('events with %j and with %j differ', (a, b) => {
  expect([isSameResolution(resolution(a), resolution(b)), isSameResolution(resolution(b), resolution(a))]).toEqual([
    false,
    false,
  ]);
});

test('a repair or a void makes an outcome differ', () => {
  const others = [
    { repairs: [{ command: { name: 'pass', input: {} }, events: [] }] },
    { void: { rule: 'r', message: 'No' } },
  ];
  expect(others.map((more) => isSameResolution(resolution({}), resolution({}, more)))).toEqual([false, false]);
});

test('the events of an entry begin with those of its repairs', () => {
  expect(allEventsOf({ repairs: [{ events: [1, 2] }, { events: [3] }], events: [4] })).toEqual([1, 2, 3, 4]);
});

test('a field that is undefined is no field, on either side', () => {
  expect([isSameWhenStored({}, { a: undefined }), isSameWhenStored({ a: undefined }, {})]).toEqual([true, true]);
});
