import fc from 'fast-check';
import { Register } from './register.js';

const items = fc.array(fc.record({ id: fc.nat(20).map(String), hp: fc.nat() }), { maxLength: 80, size: 'max' });

test('a register holds the latest version of each item, in the order of their first, and no later change reaches it', () => {
  const holdsAsAMapDoes = (changes) => {
    const versions = [Register.empty()];
    for (const item of changes) versions.push(versions.at(-1).put(item));
    versions.forEach((register, count) => {
      const latest = [...new Map(changes.slice(0, count).map((item) => [item.id, item])).values()];
      expect([[...register], latest.map(({ id }) => register.get(id)), register.size]).toEqual([
        latest,
        latest,
        latest.length,
      ]);
    });
  };
  fc.assert(fc.property(items, holdsAsAMapDoes), { seed: 1, numRuns: 30 });
});
