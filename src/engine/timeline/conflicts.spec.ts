import { conflictIn } from './conflicts.js';

const whole = { events: [] };
const voided = { ...whole, void: { rule: 'r', message: 'No.' } };
const repaired = (...names) => ({
  ...whole,
  repairs: names.map((name) => ({ command: { name, input: {} }, events: [] })),
});
const trimmed = (name, ...leftOut) => ({ ...whole, trimmed: { command: { name, input: {} }, leftOut } });

it.each([
  ['goes void', whole, voided, 'VOIDED'],
  ['is new and void', undefined, voided, 'VOIDED'],
  ['stays void', voided, voided, undefined],
  ['is new and whole', undefined, whole, undefined],
  ['comes back', voided, whole, 'BROUGHT_BACK'],
  ['is whole again', trimmed('a', 'x'), whole, 'BROUGHT_BACK'],
  ['is new and trimmed', undefined, trimmed('a', 'x'), 'TRIMMED'],
  ['has something else left out', trimmed('a', 'x'), trimmed('b', 'y'), 'TRIMMED'],
  ['has the same left out, under another name', trimmed('a', 'x'), trimmed('a', 'y'), undefined],
  ['has the same left out, and does another thing', trimmed('a', 'x'), trimmed('b', 'x'), undefined],
  ['is new and repaired', undefined, repaired('a'), 'REPAIRED'],
  ['needs another repair', repaired('a'), repaired('b'), 'REPAIRED'],
  ['needs the same repair once more', repaired('a', 'b'), repaired('a', 'a'), 'REPAIRED'],
  ['needs the same repairs in another order', repaired('a', 'b', 'c'), repaired('b', 'a', 'c'), undefined],
  ['needs fewer repairs', repaired('a', 'b'), repaired('a'), undefined],
])('An entry that %s', (_, before, after, conflict) => {
  expect(conflictIn(before, after, false)).toBe(conflict);
});
