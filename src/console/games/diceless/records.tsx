import type { ReactNode } from 'react';
import { useRead } from '../../api/hooks.js';
import { graphql } from '../../generated/gql.js';
import { Grid, Share } from '../../ui/grid.js';
import { Loaded } from '../../ui/states.js';

const RecordTable = graphql(`
  query RecordTable {
    campaign {
      characterStats(kind: PC, sparring: false) {
        nodes {
          character {
            name
          }
          fights
          wins
          hpDamageDealt
          hpDamageTaken
          healingGiven
          sanitySpent
        }
      }
    }
  }
`);

const COLUMNS = ['Character', 'Fights won', 'HP dealt', 'HP taken', 'HP healed', 'Sanity spent'];

export function Records(): ReactNode {
  return (
    <Loaded query={useRead(RecordTable, {})}>
      {({ campaign: { characterStats } }) => {
        const rows = (characterStats?.nodes ?? []).map((stats) => [
          stats.character?.name,
          stats.fights > 0 ? <Share part={stats.wins / stats.fights}>{`${stats.wins} of ${stats.fights}`}</Share> : '—',
          stats.hpDamageDealt,
          stats.hpDamageTaken,
          stats.healingGiven,
          stats.sanitySpent ?? '—',
        ]);
        return (
          rows.length > 0 && (
            <section className="card stack" aria-label="Records">
              <h2>The PCs’ records, outside sparring</h2>
              <Grid label="The PCs’ records" columns={COLUMNS} rows={rows} />
            </section>
          )
        );
      }}
    </Loaded>
  );
}
