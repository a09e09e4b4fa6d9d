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
      combatSkills
      majorSpells
      utilitySkills
    }
  }
`);

const Cast = graphql(`
  query Cast($at: ID, $after: String, $last: Int) {
    campaign {
      characters(at: $at, after: $after, last: $last) {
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

interface CastPage {
  readonly cards: readonly CardFragment[];
  /** They come with the first page of a long campaign, whose latest foes would otherwise be the last to load. */
  readonly newest: readonly CardFragment[];
  readonly next: string | null | undefined;
}

async function readPage(token: string, at: string | undefined, after: string): Promise<CastPage> {
  const { nodes: cards = [], pageInfo } = (await request(token, Cast, { at, after })).campaign.characters ?? {};
  if (!pageInfo?.hasNextPage) return { cards, newest: [], next: undefined };
  const end = after === '' ? (await request(token, Cast, { at, last: 100 })).campaign.characters : undefined;
  const newest = end?.nodes ?? [];
  const isWhole = newest.some(({ id }) => id === cards.at(-1)?.id);
  return { cards, newest, next: isWhole ? undefined : pageInfo.endCursor };
}

function cardsIn({ pages }: { pages: readonly CastPage[] }): CardFragment[] {
  const all = [...pages.flatMap(({ cards }) => cards), ...pages.flatMap(({ newest }) => newest)];
  return [...new Map(all.map((card) => [card.id, card])).values()];
}

/** The characters just after an entry, or now, oldest first. It grows by a page on request. */
export function useCast(at?: string): UseInfiniteQueryResult<CardFragment[]> {
  const { token } = useCampaign();
  return useInfiniteQuery({
    queryKey: [token, 'cast', at],
    queryFn: ({ pageParam }) => readPage(token, at, pageParam),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
    select: cardsIn,
    placeholderData: keepPreviousData,
    gcTime: 10_000,
  });
}
