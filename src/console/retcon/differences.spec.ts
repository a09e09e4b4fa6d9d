import { differences } from './differences.js';

const marked = (text, other) =>
  differences(text, other)
    .map((piece) => (piece.differs ? `[${piece.text}]` : piece.text))
    .join('');

test('a sentence differs if the other telling lacks it, or says it fewer times', () => {
  const [before, after] = ['Dawn breaks. Ann heals. Ann heals. Bob heals.', 'Dawn breaks. Ann heals.'];
  expect(marked(before, after)).toBe('Dawn breaks. Ann heals. [Ann heals.] [Bob heals.]');
  expect(marked(after, before)).toBe(after);
});

test('of a sentence that is mostly the same, only the words that differ are marked', () => {
  const [before, after] = ['Ann hits Bob for 2 HP. Bob falls.', 'Ann hits Bob for 1 HP. Bob stands firm.'];
  expect(marked(before, after)).toBe('Ann hits Bob for [2] HP. [Bob falls.]');
  expect(marked(after, before)).toBe('Ann hits Bob for [1] HP. [Bob stands firm.]');
});
