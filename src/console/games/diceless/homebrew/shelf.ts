import { request } from '../../../api/client.js';
import { backwards } from '../../../api/pages.js';
import type { ReadStanding } from '../../../api/standing.js';
import { graphql } from '../../../generated/gql.js';
import type { ShelfQueryVariables } from '../../../generated/graphql.js';
import type { Noun } from './new-definition.js';

export const Shelf = graphql(`
  query Shelf($before: String, $power: Boolean!, $condition: Boolean!, $item: Boolean!) {
    campaign {
      revision
      abilities(last: 50, before: $before) @include(if: $power) {
        nodes {
          id
          name
          description
          definition {
            ...AbilityTerms
          }
        }
        pageInfo {
          ...Older
        }
      }
      conditions(last: 50, before: $before) @include(if: $condition) {
        nodes {
          id
          name
          description
          definition {
            ...ConditionTerms
          }
        }
        pageInfo {
          ...Older
        }
      }
      items(last: 50, before: $before) @include(if: $item) {
        nodes {
          id
          name
          description
          definition {
            ...ItemTerms
          }
        }
        pageInfo {
          ...Older
        }
      }
    }
  }
`);

export const pageOf = (noun: Noun, before: string | null | undefined): ShelfQueryVariables => ({
  before,
  power: false,
  condition: false,
  item: false,
  [noun]: true,
});

/** A definition as the command that defines it takes it. The service has no way to ask for one by its id. */
export const definitionOf =
  (noun: Noun, id: string): ReadStanding =>
  async (token) => {
    let revision = 0;
    const pages = backwards(async (before) => {
      const { campaign } = await request(token, Shelf, pageOf(noun, before));
      revision = campaign.revision;
      return campaign.abilities ?? campaign.conditions ?? campaign.items;
    });
    for await (const { nodes } of pages) {
      const found = nodes.find((one) => one.id === id);
      if (found)
        return { revision, values: { ...found.definition, id, name: found.name, description: found.description } };
    }
    return { revision, values: undefined };
  };
