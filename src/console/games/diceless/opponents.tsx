import type { ReactNode } from 'react';
import { paired } from '../../charts/compared.js';
import { mapTellings, useTellings } from '../../charts/filters.js';
import { graphql } from '../../generated/gql.js';
import { Grid } from '../../ui/grid.js';
import { Loaded } from '../../ui/states.js';

const OpponentTable = graphql(`
  query OpponentTable(
    $gameNight: ID
    $fight: ID
    $character: ID
    $kind: CharacterKind
    $sparring: Boolean
    $telling: Telling
  ) {
    campaign {
      headToHead(
        gameNight: $gameNight
        fight: $fight
        character: $character
        kind: $kind
        sparring: $sparring
        telling: $telling
        last: 100
      ) {
        nodes {
          opponentId
          opponent {
            name
          }
          fights
          wins
          hpDamageDealt
          hpDamageTaken
        }
        pageInfo {
          hasPreviousPage
        }
      }
    }
  }
`);

const COLUMNS = ['Opponent', 'Fights', 'Won', 'HP dealt to them', 'HP lost to them'];

/** The record of the character whom the filters name, against each whom they have met. */
export function Opponents(): ReactNode {
  return (
    <Loaded query={useTellings(OpponentTable, (asked) => asked)}>
      {(answers) => {
        const isCut = [answers.corrected, answers.played].some(
          (it) => it?.campaign.headToHead?.pageInfo.hasPreviousPage,
        );
        const lists = mapTellings(answers, ({ campaign }) => campaign.headToHead?.nodes ?? []);
        const rows = paired(lists, ({ opponentId }) => opponentId, isCut).map(({ item, cells }) => [
          item.opponent?.name ?? 'Someone who was struck',
          ...cells('fights', 'wins', 'hpDamageDealt', 'hpDamageTaken'),
        ]);
        return (
          rows.length > 0 && (
            <section className="card stack" aria-label="Against whom">
              <h2>Against whom</h2>
              {isCut && <p className="hint">These are the 100 whom they met last.</p>}
              <Grid label="Their opponents" columns={COLUMNS} rows={rows.toReversed()} />
            </section>
          )
        );
      }}
    </Loaded>
  );
}
