import { graphql } from '../generated/gql.js';
import type { SpansQuery } from '../generated/graphql.js';
import { matchupOf } from '../table/matchup.js';

/** More than this many would run together on a chart. */
export const MOST_SPANS = 60;

export const Spans = graphql(`
  query Spans($of: SpanSubject!, $last: Int, $gameNight: ID, $fight: ID, $sparring: Boolean, $telling: Telling) {
    campaign {
      spans(of: $of, last: $last, gameNight: $gameNight, fight: $fight, sparring: $sparring, telling: $telling) {
        firstStep
        lastStep
        nodes {
          firstStep
          lastStep
          gameNight {
            number
            name
          }
          fight {
            id
            sides
            fighters {
              side
              characterId
              character {
                name
              }
            }
          }
        }
        pageInfo {
          hasPreviousPage
        }
      }
    }
  }
`);

export const spansIn = ({ campaign }: SpansQuery): NonNullable<SpansQuery['campaign']['spans']>['nodes'] =>
  campaign.spans?.nodes ?? [];

export const fightTitle = ({ fight }: ReturnType<typeof spansIn>[number]): string =>
  fight ? matchupOf(fight) : 'A fight that was struck';
