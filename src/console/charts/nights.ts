import { useRead } from '../api/hooks.js';
import { graphql } from '../generated/gql.js';
import type { ChartedNightsQuery } from '../generated/graphql.js';

const ChartedNights = graphql(`
  query ChartedNights {
    campaign {
      gameNights(last: 100) {
        nodes {
          id
          number
          name
          openedAt
        }
      }
    }
  }
`);

export type Night = NonNullable<ChartedNightsQuery['campaign']['gameNights']>['nodes'][number];

/** The latest game nights, oldest first, once they are known. */
export const useNights = (): readonly Night[] | undefined =>
  useRead(ChartedNights, {}).data?.campaign.gameNights?.nodes;

export const nightTitle = ({ number, name }: Pick<Night, 'number' | 'name'>): string =>
  name === null ? `Night ${number}` : `Night ${number}: ${name}`;
