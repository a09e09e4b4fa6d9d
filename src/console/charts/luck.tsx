import type { ReactNode } from 'react';
import { useRead } from '../api/hooks.js';
import { graphql } from '../generated/gql.js';
import { Grid } from '../ui/grid.js';
import { Empty, Loaded } from '../ui/states.js';
import { spelledOut } from '../ui/words.js';

const DiceTable = graphql(`
  query DiceTable {
    campaign {
      diceStats {
        nodes {
          check
          typedIn
          outcomes {
            outcome
            observed
            expected
          }
        }
      }
    }
  }
`);

const COLUMNS = ['Check', 'Dice', 'Outcome', 'Rolled', 'Expected'];

export function Luck(): ReactNode {
  return (
    <section className="card stack" aria-label="Luck">
      <h2>How the dice have fallen</h2>
      <Loaded query={useRead(DiceTable, {})}>
        {({ campaign: { diceStats } }) => {
          const rows = (diceStats?.nodes ?? []).flatMap(({ check, typedIn, outcomes }) =>
            outcomes.map(({ outcome, observed, expected }) => [
              spelledOut(check),
              typedIn ? 'Real' : 'The service’s',
              spelledOut(outcome),
              observed,
              expected.toFixed(1),
            ]),
          );
          return rows.length > 0 ? (
            <Grid label="Rolls against their odds" columns={COLUMNS} rows={rows} />
          ) : (
            <Empty title="Nothing has been rolled yet." />
          );
        }}
      </Loaded>
    </section>
  );
}
