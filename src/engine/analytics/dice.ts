import { OrderedMap } from 'immutable';
import type { z } from 'zod';
import { type Roll, rollWithoutOddsIn } from '../dice/rolls.js';
import { sum } from '../lists.js';
import { decimal, flag, listOf, shape, text, whole } from '../shapes.js';
import { Ratio, ratio } from './measures.js';
import type { Statistic } from './seen-entry.js';

const OutcomeStats = shape('OutcomeStats', 'How often one outcome came up, and how often it should have.', {
  outcome: text('The outcome.'),
  observed: whole('How often it came up.'),
  expected: decimal("The sum of its exact odds over the rolls, each at that roll's own difficulty."),
  deviation: decimal(
    'How many standard deviations `observed` lies above `expected`. Null if it was never in doubt.',
  ).nullable(),
});

const DiceStats = shape('DiceStats', 'The rolls of one kind, against their odds.', {
  check: text('The kind of check.'),
  typedIn: flag('Whether these were real dice whose faces were typed in, and not rolled by the service.'),
  successes: Ratio.describe('The rolls that succeeded, of all of them.'),
  expectedSuccesses: decimal('The sum of their exact chances of success.'),
  deviation: decimal(
    'How many standard deviations the successes lie above that. Null if none was in doubt.',
  ).nullable(),
  outcomes: listOf(OutcomeStats, 'Every outcome of that kind of check.'),
});

const OutcomeCount = shape('OutcomeCount', 'How often one outcome came up.', {
  outcome: text('The outcome.'),
  observed: whole('How often it came up.'),
});

const RollsWithoutOdds = shape('RollsWithoutOdds', 'Rolls of every kind, with nothing to hold them against.', {
  successes: Ratio.describe('The rolls that succeeded, of all of them.'),
  outcomes: listOf(OutcomeCount, 'The outcomes that came up, the commonest first.'),
});

export const DiceReport = shape('DiceReport', 'How the dice fell.', {
  nodes: listOf(DiceStats, 'One for each kind of check that was rolled, and one for each that was typed in.'),
  withoutOdds: RollsWithoutOdds.describe('The rolls that the viewer saw, but whose odds are secret from them.'),
});

interface Sums {
  readonly observed: number;
  readonly expected: number;
  readonly variance: number;
}

interface Rolls {
  readonly check: string;
  readonly typedIn: boolean;
  readonly count: number;
  readonly successes: Sums;
  readonly outcomes: OrderedMap<string, Sums>;
}

interface Luck {
  readonly byKind: OrderedMap<string, Rolls>;
  readonly withoutOdds: { readonly successes: number; readonly outcomes: OrderedMap<string, number> };
}

const NEVER: Sums = { observed: 0, expected: 0, variance: 0 };
const BYTES_A_KIND = 2000;

const withTrial = ({ observed, expected, variance }: Sums, happened: boolean, chance: number): Sums => ({
  observed: observed + Number(happened),
  expected: expected + chance,
  variance: variance + chance * (1 - chance),
});

const deviationOf = ({ observed, expected, variance }: Sums): number | null =>
  variance > 0 ? (observed - expected) / Math.sqrt(variance) : null;

function tally(all: OrderedMap<string, Rolls>, roll: Roll): OrderedMap<string, Rolls> {
  const { kind: check, typedIn } = roll;
  const key = `${check} ${String(typedIn)}`;
  const known = all.get(key);
  const outcomes = roll.odds.reduce(
    (next, { outcome, decimal: chance }) =>
      next.update(outcome, NEVER, (sums) => withTrial(sums, outcome === roll.outcome, chance)),
    known?.outcomes ?? OrderedMap<string, Sums>(),
  );
  const successes = withTrial(known?.successes ?? NEVER, roll.isSuccess, roll.successChance);
  return all.set(key, { check, typedIn, count: (known?.count ?? 0) + 1, successes, outcomes });
}

export const diceStatistic: Statistic<unknown, Luck> = {
  name: 'dice',
  start: { byKind: OrderedMap(), withoutOdds: { successes: 0, outcomes: OrderedMap() } },
  add: ({ byKind, withoutOdds }, { counted, game, scope }) => ({
    byKind: counted
      .flatMap(({ event }) => game.rollIn?.(event) ?? [])
      .filter(({ character }) => scope.includes(character))
      .reduce(tally, byKind),
    withoutOdds: counted
      .flatMap(({ event }) => rollWithoutOddsIn(event) ?? [])
      .filter(({ character }) => scope.includes(character))
      .reduce(
        ({ successes, outcomes }, { success, outcome }) => ({
          successes: successes + Number(success),
          outcomes: outcomes.update(outcome, 0, (observed) => observed + 1),
        }),
        withoutOdds,
      ),
  }),
  weigh: ({ byKind }) => (byKind.size + 1) * BYTES_A_KIND,
};

export const diceReport = ({ byKind, withoutOdds }: Luck): z.infer<typeof DiceReport> => ({
  nodes: [...byKind.values()].map(({ check, typedIn, count, successes, outcomes }) => ({
    check,
    typedIn,
    successes: ratio(successes.observed, count),
    expectedSuccesses: successes.expected,
    deviation: deviationOf(successes),
    outcomes: outcomes.toArray().map(([outcome, sums]) => ({
      outcome,
      observed: sums.observed,
      expected: sums.expected,
      deviation: deviationOf(sums),
    })),
  })),
  withoutOdds: {
    successes: ratio(withoutOdds.successes, sum([...withoutOdds.outcomes.values()])),
    outcomes: withoutOdds.outcomes
      .toArray()
      .map(([outcome, observed]) => ({ outcome, observed }))
      .sort((one, other) => other.observed - one.observed),
  },
});
