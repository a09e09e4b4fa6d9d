import type { ReactNode } from 'react';
import { paired } from '../../charts/compared.js';
import { mapTellings, useTellings } from '../../charts/filters.js';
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
  query SkillTable(
    $gameNight: ID
    $fight: ID
    $character: ID
    $kind: CharacterKind
    $sparring: Boolean
    $telling: Telling
  ) {
    campaign {
      skillStats(
        gameNight: $gameNight
        fight: $fight
        character: $character
        kind: $kind
        sparring: $sparring
        telling: $telling
      ) {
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
      <Loaded query={useTellings(SkillTable, (asked) => asked)}>
        {(answers) => {
          const lists = mapTellings(answers, ({ campaign }) => campaign.skillStats?.nodes ?? []);
          const rows = paired(lists, ({ category, name }) => `${category} ${name}`)
            .filter(({ item, played }) => item.uses + item.picked.count + (played?.uses ?? 0) > 0)
            .toSorted((one, other) => other.item.uses - one.item.uses)
            .map(({ item: { name, category, picked, countered, succeeded, won }, cells }) => [
              rules.find(({ value }) => value === name)?.name ?? spelledOut(name),
              spelledOut(category),
              ...cells('uses'),
              ...[picked, countered, succeeded, won].map(shareOf),
            ]);
          const columns = ['Name', 'Kind', 'Uses', 'On sheets', 'Countered', 'Succeeded', 'Fights won with it'];
          return rows.length > 0 ? (
            <Grid label="The skill table" {...{ columns, rows }} />
          ) : (
            <Empty title="No sheet here has a skill." />
          );
        }}
      </Loaded>
    </section>
  );
}
