import type { z } from 'zod';
import { decimal, listOf, shape, text } from '../shapes.js';
import type { Chances } from './chances.js';

const OutcomeOdds = shape('OutcomeOdds', 'How likely one outcome is.', {
  outcome: text("The outcome, as a roll's event names it."),
  fraction: text('Its exact chance in lowest terms, as "5/12". No chance is "0/1", and certainty is "1/1".'),
  decimal: decimal('The same chance, from 0 to 1.'),
});

export const Odds = shape('Odds', 'The exact chances of a roll, from the side of whoever begins it.', {
  kind: text('The kind of check, such as SIMPLE_TEST.'),
  success: text('The exact chance of any outcome that is a success, in lowest terms, as "5/12".'),
  successDecimal: decimal('The same chance, from 0 to 1.'),
  outcomes: listOf(OutcomeOdds, 'Every outcome that this kind of check has, best first. They add up to 1.'),
});
export type Odds = z.infer<typeof Odds>;

export function oddsOf<Outcome extends string>(
  kind: string,
  outcomes: readonly Outcome[],
  chances: Chances<Outcome>,
  isSuccess: (outcome: Outcome) => boolean,
): Odds {
  const success = chances.of(isSuccess);
  return {
    kind,
    success: success.fraction,
    successDecimal: success.decimal,
    outcomes: outcomes.map((outcome) => ({ outcome, ...chances.of((other) => other === outcome) })),
  };
}

/** "41.7%". A chance that is not certain is never rounded to 0 or 100. */
export function percentOf({ success, successDecimal }: Odds): string {
  const percent = Math.round(successDecimal * 1000) / 10;
  if (percent === 0 && success !== '0/1') return 'less than 0.1%';
  return percent === 100 && success !== '1/1' ? 'more than 99.9%' : `${percent}%`;
}
