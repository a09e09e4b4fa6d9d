import fc from 'fast-check';
import { addTo, meets, runsWithin } from './runs.js';

const place = fc.integer({ min: 1, max: 600 });

it('runs give every place that was added, in any order, once and in order, and none far from one', () => {
  fc.assert(
    fc.property(fc.array(place, { maxLength: 30 }), place, place, (added, first, last) => {
      const runs = [];
      for (const one of added) addTo(runs, one);
      const found = [...runsWithin(runs, [first, last], false)];
      const places = found.flatMap(([from, to]) => Array.from({ length: to - from + 1 }, (_, step) => from + step));
      expect(places).toEqual([...new Set(places)].sort((a, b) => a - b));
      expect(places).toEqual(expect.arrayContaining(added.filter((one) => one >= first && one <= last)));
      expect(
        places.filter((one) => one < first || one > last || added.every((other) => Math.abs(other - one) > 8)),
      ).toEqual([]);
      expect([...runsWithin(runs, [first, last], true)]).toEqual(found.toReversed());
      if (first <= last) expect(meets(runs, [first, last])).toBe(found.length > 0);
    }),
    { seed: 1, numRuns: 300 },
  );
});
