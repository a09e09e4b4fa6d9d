import { differences } from './differences.js';

test('a sentence differs if the other telling lacks it, or says it fewer times', () => {
  const [before, after] = ['Dawn breaks. Ann heals. Ann heals. Bob heals.', 'Dawn breaks. Ann heals.'];
  expect(differences(before, after).map(({ differs }) => differs)).toEqual([false, false, true, true]);
  expect(differences(after, before).map(({ differs }) => differs)).toEqual([false, false]);
});
