import { keepPreviousData, useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';
import { request, type Operation } from '../api/client.js';
import { graphql } from '../generated/gql.js';
import { useCampaign } from '../session/campaign.js';
import { inlined, type Card, type Game } from '../session/game.js';

export const Person = graphql(`
  fragment Card on Character {
    id
    name
    kind
    owner
    hidden
  }
`);

interface Scope {
  readonly at: string | undefined;
  readonly includeRetired: boolean;
}

type CastQuery = Operation<
  { campaign: { characters: { nodes: Card[]; pageInfo: { hasNextPage: boolean; endCursor: string | null } } | null } },
  Scope & { after?: string; last?: number }
>;

const castOf = ({
  card,
}: Game): CastQuery => `query Cast($at: ID, $includeRetired: Boolean, $after: String, $last: Int) {
  campaign {
    characters(at: $at, includeRetired: $includeRetired, after: $after, last: $last) {
      nodes { ${inlined(Person)} ${inlined(card)} }
      pageInfo { hasNextPage endCursor }
    }
  }
}`;

interface CastPage {
  readonly cards: readonly Card[];
  /** They come with the first page of a long campaign, whose latest foes would otherwise be the last to load. */
  readonly newest: readonly Card[];
  readonly next: string | null | undefined;
}

async function readPage(token: string, Cast: CastQuery, scope: Scope, after: string): Promise<CastPage> {
  const { nodes: cards = [], pageInfo } = (await request(token, Cast, { ...scope, after })).campaign.characters ?? {};
  if (!pageInfo?.hasNextPage) return { cards, newest: [], next: undefined };
  const end = after === '' ? (await request(token, Cast, { ...scope, last: 100 })).campaign.characters : undefined;
  const newest = end?.nodes ?? [];
  const isWhole = newest.some(({ id }) => id === cards.at(-1)?.id);
  return { cards, newest, next: isWhole ? undefined : pageInfo.endCursor };
}

/** A later card takes the place of the same character's earlier one. */
export const eachOnce = (cards: readonly Card[]): Card[] => [...new Map(cards.map((card) => [card.id, card])).values()];

const cardsIn = ({ pages }: { pages: readonly CastPage[] }): Card[] =>
  eachOnce([...pages.flatMap(({ cards }) => cards), ...pages.flatMap(({ newest }) => newest)]);

/** The characters just after an entry, or now, oldest first. It grows by a page on request. */
export function useCast(at?: string, { includeRetired = false } = {}): UseInfiniteQueryResult<Card[]> {
  const { token, game } = useCampaign();
  return useInfiniteQuery({
    queryKey: [token, 'cast', at, includeRetired],
    queryFn: ({ pageParam }) => readPage(token, castOf(game), { at, includeRetired }, pageParam),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
    select: cardsIn,
    placeholderData: keepPreviousData,
    gcTime: 10_000,
  });
}
