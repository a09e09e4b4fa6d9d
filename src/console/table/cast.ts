import { keepPreviousData, useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';
import { request } from '../api/client.js';
import { graphql } from '../generated/gql.js';
import type { CardFragment } from '../generated/graphql.js';
import { useCampaign } from '../session/campaign.js';

graphql(`
  fragment Card on Character {
    __typename
    id
    name
    kind
    owner
    hidden
    ...DiceSheet
    ... on DicelessCharacter {
      concept
      dead
      health
      hp
      maxHp
      guard
      temporarySanity
      permanentSanity
      sanityBand
      withering
      spellsLeft
      skillPointsLeft
      magicalPotential
    }
  }
`);

const Cast = graphql(`
  query Cast($at: ID, $after: String) {
    campaign {
      characters(at: $at, after: $after) {
        nodes {
          ...Card
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

/** The characters just after an entry, or now. It grows by a page on request. */
export function useCast(at?: string): UseInfiniteQueryResult<CardFragment[]> {
  const { token } = useCampaign();
  return useInfiniteQuery({
    queryKey: [token, 'cast', at],
    queryFn: async ({ pageParam }) => (await request(token, Cast, { at, after: pageParam })).campaign.characters,
    initialPageParam: '',
    getNextPageParam: (page) => (page?.pageInfo.hasNextPage ? page.pageInfo.endCursor : undefined),
    select: ({ pages }) => pages.flatMap((page) => page?.nodes ?? []),
    placeholderData: keepPreviousData,
    gcTime: 10_000,
  });
}
