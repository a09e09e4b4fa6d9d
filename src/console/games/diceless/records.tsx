import { useState, type ReactNode } from 'react';
import { Compared, paired } from '../../charts/compared.js';
import { mapTellings, useOutlook, useTellings } from '../../charts/filters.js';
import { graphql } from '../../generated/gql.js';
import { Grid, Share } from '../../ui/grid.js';
import { Empty, Loaded } from '../../ui/states.js';

const RecordTable = graphql(`
  query RecordTable(
    $gameNight: ID
    $fight: ID
    $character: ID
    $kind: CharacterKind
    $sparring: Boolean
    $telling: Telling
    $after: String
  ) {
    campaign {
      characterStats(
        gameNight: $gameNight
        fight: $fight
        character: $character
        kind: $kind
        sparring: $sparring
        telling: $telling
        first: 50
        after: $after
      ) {
        nodes {
          characterId
          character {
            name
            kind
          }
          fights
          wins
          hpDamageDealt
          guardDamageDealt
          hpDamageTaken
          guardDamageTaken
          healingGiven
          sanitySpent
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

const COLUMNS = [
  'Character',
  'Kind',
  'Fights won',
  'HP dealt',
  'Guard dealt',
  'HP taken',
  'Guard taken',
  'HP healed',
  'Sanity spent',
];

function RecordPages(): ReactNode {
  const [cursors, setCursors] = useState<readonly string[]>([]);
  return (
    <Loaded query={useTellings(RecordTable, (asked) => ({ ...asked, after: cursors.at(-1) }))}>
      {(answers) => {
        const lists = mapTellings(answers, ({ campaign }) => campaign.characterStats?.nodes ?? []);
        const { hasNextPage = false, endCursor } = answers.corrected.campaign.characterStats?.pageInfo ?? {};
        const rows = paired(lists, ({ characterId }) => characterId, hasNextPage).map(
          ({ item, now, played, cells }) => [
            item.character?.name ?? 'Someone who was struck',
            item.character?.kind ?? '—',
            item.fights > 0 ? (
              <Share part={now?.fights ? now.wins / now.fights : 0}>
                <span>
                  <Compared now={now?.wins ?? 0} played={played?.wins} /> of {now?.fights ?? 0}
                </span>
              </Share>
            ) : (
              '—'
            ),
            ...cells(
              'hpDamageDealt',
              'guardDamageDealt',
              'hpDamageTaken',
              'guardDamageTaken',
              'healingGiven',
              'sanitySpent',
            ),
          ],
        );
        if (rows.length === 0) return <Empty title="Nobody fits these filters." />;
        return (
          <>
            <Grid label="The characters’ records" columns={COLUMNS} rows={rows} />
            <div className="row">
              {cursors.length > 0 && <button onClick={() => setCursors(cursors.slice(0, -1))}>Older</button>}
              {hasNextPage && endCursor && <button onClick={() => setCursors([...cursors, endCursor])}>Newer</button>}
            </div>
          </>
        );
      }}
    </Loaded>
  );
}

export function Records(): ReactNode {
  const { filter } = useOutlook();
  return (
    <section className="card stack" aria-label="Records">
      <h2>Records</h2>
      <RecordPages key={JSON.stringify(filter)} />
    </section>
  );
}
