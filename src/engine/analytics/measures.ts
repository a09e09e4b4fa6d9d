import type { Map } from 'immutable';
import type { z } from 'zod';
import { sum } from '../lists.js';
import { decimal, shape, whole } from '../shapes.js';

/** Sums by name. One that is missing is 0. */
export type Tally<Name extends string> = Readonly<Partial<Record<Name, number>>>;

export type Tallies<Name extends string> = Map<string, Tally<Name>>;

/** What to add to one sum of one tally. */
export type Credit<Name extends string> = readonly [key: string | undefined, name: Name, amount?: number];

/** An amount is 1 unless it is given. A credit with no key is nobody's. */
export function credit<Name extends string>(tallies: Tallies<Name>, credits: readonly Credit<Name>[]): Tallies<Name> {
  return credits.reduce((next, [key, name, amount = 1]) => {
    if (key === undefined || amount === 0) return next;
    const tally = next.get(key);
    const added: Partial<Record<Name, number>> = {};
    added[name] = (tally?.[name] ?? 0) + amount;
    return next.set(key, { ...tally, ...added });
  }, tallies);
}

export const Ratio = shape('Ratio', 'A count with its denominator.', {
  count: whole('How many.'),
  of: whole('Out of how many.'),
  rate: decimal('The one divided by the other. Null when there is nothing to divide by.').nullable(),
});

export const ratio = (count = 0, of = 0): z.infer<typeof Ratio> => ({ count, of, rate: of === 0 ? null : count / of });

export const Summary = shape('Summary', 'Some measurements in brief. With none, all but the count are null.', {
  count: whole('How many measurements there are.'),
  mean: decimal('Their mean.').nullable(),
  median: decimal('Their median.').nullable(),
  least: decimal('The smallest.').nullable(),
  most: decimal('The largest.').nullable(),
});

/** How often each value was measured. */
export type Histogram = Map<number, number>;

export const measured = (histogram: Histogram, value: number): Histogram =>
  histogram.set(value, histogram.get(value, 0) + 1);

export function summarise(histogram: Histogram): z.infer<typeof Summary> {
  const bars = histogram.toArray().sort(([a], [b]) => a - b);
  const count = sum(bars.map(([, times]) => times));
  if (count === 0) return { count, mean: null, median: null, least: null, most: null };
  const ranked = (rank: number): number => {
    let passed = 0;
    return bars.find(([, times]) => (passed += times) > rank)?.[0] ?? 0;
  };
  return {
    count,
    mean: sum(bars.map(([value, times]) => value * times)) / count,
    median: (ranked(Math.floor((count - 1) / 2)) + ranked(Math.floor(count / 2))) / 2,
    least: ranked(0),
    most: ranked(count - 1),
  };
}

/** Whole seconds between two real times. Clocks can disagree, and time never runs backwards here. */
export const secondsBetween = (from: string, to: string): number =>
  Math.max(0, Math.round((Date.parse(to) - Date.parse(from)) / 1000));
