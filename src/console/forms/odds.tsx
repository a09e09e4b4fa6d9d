import type { ReactNode } from 'react';
import type { OutcomeFragment } from '../generated/graphql.js';
import { Share } from '../ui/grid.js';
import { spelledOut } from '../ui/words.js';

const LONGEST_FRACTION = 13;

/** Rounding never turns a chance into a certainty, or into none. */
function percentOf(chance: number): string {
  if (chance > 0 && chance < 0.001) return 'under 0.1%';
  return chance > 0.999 && chance < 1 ? 'over 99.9%' : `${Number((100 * chance).toFixed(1))}%`;
}

/** The chance of each outcome, if the entry is the dry run of a roll. */
export function Odds({ entry }: Pick<OutcomeFragment, 'entry'>): ReactNode {
  const [odds] =
    entry?.events.flatMap((event) => (event.__typename === 'OddsReckoned' ? (event.odds ?? []) : [])) ?? [];
  return (
    odds && (
      <dl className="odds" aria-label="The odds">
        {odds.outcomes.map(({ outcome, fraction, decimal }) => (
          <div key={outcome}>
            <dt>{spelledOut(outcome)}</dt>
            <dd>
              <Share part={decimal}>
                {percentOf(decimal)} {fraction.length <= LONGEST_FRACTION && <span className="hint">{fraction}</span>}
              </Share>
            </dd>
          </div>
        ))}
      </dl>
    )
  );
}
