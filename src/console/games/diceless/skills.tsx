import type { ReactNode } from 'react';
import { useRead } from '../../api/hooks.js';
import { graphql } from '../../generated/gql.js';
import type { PartFragment } from '../../generated/graphql.js';
import { useCatalogue } from '../../session/catalogue.js';
import { Grid, Share } from '../../ui/grid.js';
import { Empty, Loaded } from '../../ui/states.js';
import { spelledOut } from '../../ui/words.js';

graphql(`
  fragment Part on Ratio {
    count
    of
    rate
  }
`);

const SkillTable = graphql(`
  query SkillTable {
    campaign {
      skillStats {
        nodes {
          name
          category
          uses
          picked {
            ...Part
          }
          countered {
            ...Part
          }
          succeeded {
            ...Part
          }
          won {
            ...Part
          }
        }
      }
    }
  }
`);

const shareOf = (part: PartFragment | null): ReactNode =>
  part?.of ? <Share part={part.rate ?? 0}>{`${part.count} of ${part.of}`}</Share> : '—';

export function Skills(): ReactNode {
  const { rules } = useCatalogue();
  return (
    <section className="card stack" aria-label="Skills and spells">
      <h2>Skills and spells</h2>
      <Loaded query={useRead(SkillTable, {})}>
        {({ campaign: { skillStats } }) => {
          const rows = (skillStats?.nodes ?? [])
            .filter(({ uses, picked }) => uses + picked.count > 0)
            .toSorted((one, other) => other.uses - one.uses)
            .map(({ name, category, uses, picked, countered, succeeded, won }) => [
              rules.find(({ value }) => value === name)?.name ?? spelledOut(name),
              spelledOut(category),
              uses,
              ...[picked, countered, succeeded, won].map(shareOf),
            ]);
          const columns = ['Name', 'Kind', 'Uses', 'On sheets', 'Countered', 'Succeeded', 'Fights won with it'];
          return rows.length > 0 ? (
            <Grid label="The skill table" {...{ columns, rows }} />
          ) : (
            <Empty title="No sheet has a skill yet." />
          );
        }}
      </Loaded>
    </section>
  );
}
