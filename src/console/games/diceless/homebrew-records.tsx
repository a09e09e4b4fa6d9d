import type { ReactNode } from 'react';
import { paired } from '../../charts/compared.js';
import { mapTellings, useTellings } from '../../charts/filters.js';
import { graphql } from '../../generated/gql.js';
import { Grid } from '../../ui/grid.js';
import { Loaded } from '../../ui/states.js';

const HomebrewTable = graphql(`
  query HomebrewTable(
    $gameNight: ID
    $fight: ID
    $character: ID
    $kind: CharacterKind
    $sparring: Boolean
    $telling: Telling
  ) {
    campaign {
      homebrewStats(
        gameNight: $gameNight
        fight: $fight
        character: $character
        kind: $kind
        sparring: $sparring
        telling: $telling
        last: 100
      ) {
        nodes {
          id
          kind
          name
          uses
          resisted
          hpDamageDealt
          guardDamageDealt
          healingGiven
          sanityTaken
        }
        pageInfo {
          hasPreviousPage
        }
      }
    }
  }
`);

const TITLE = 'The table’s own powers and conditions';
const KINDS = { ABILITY: 'Power', CONDITION: 'Condition' };
const COLUMNS = ['Name', 'Kind', 'Uses', 'Resisted', 'HP dealt', 'Guard dealt', 'HP healed', 'Sanity taken'];

export function HomebrewRecords(): ReactNode {
  return (
    <Loaded query={useTellings(HomebrewTable, (asked) => asked)}>
      {(answers) => {
        const isCut = [answers.corrected, answers.played].some(
          (it) => it?.campaign.homebrewStats?.pageInfo.hasPreviousPage,
        );
        const lists = mapTellings(answers, ({ campaign }) => campaign.homebrewStats?.nodes ?? []);
        const rows = paired(lists, ({ kind, id }) => `${kind} ${id}`, isCut)
          .toSorted((one, other) => other.item.uses - one.item.uses)
          .map(({ item, cells }) => [
            item.name,
            KINDS[item.kind],
            ...cells('uses', 'resisted', 'hpDamageDealt', 'guardDamageDealt', 'healingGiven', 'sanityTaken'),
          ]);
        return (
          rows.length > 0 && (
            <section className="card stack" aria-label={TITLE}>
              <h2>{TITLE}</h2>
              {isCut && <p className="hint">These are the 100 that came into play last.</p>}
              <Grid label="How they have fared" columns={COLUMNS} rows={rows} />
            </section>
          )
        );
      }}
    </Loaded>
  );
}
