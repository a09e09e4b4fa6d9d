import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { request } from '../api/client.js';
import { graphql } from '../generated/gql.js';
import type { ToldFragment } from '../generated/graphql.js';
import { useCampaign } from '../session/campaign.js';
import { Empty, Loaded, Problem } from '../ui/states.js';
import { useSettled } from '../ui/use-settled.js';
import { dated } from '../ui/words.js';
import { Told } from './story.js';

const Search = graphql(`
  query Search($words: String!, $before: String) {
    campaign {
      timeline(search: $words, last: 30, before: $before) {
        nodes {
          ...Told
        }
        pageInfo {
          hasPreviousPage
          startCursor
        }
      }
    }
  }
`);

const ENOUGH_FINDS = 10;
const MOST_PAGES = 25;

interface Finds {
  readonly entries: readonly ToldFragment[];
  /** Where the search stopped, unless that was the start of the timeline. */
  readonly before: string | null;
}

/** A page of a search can be empty and still have another before it. */
async function searchBack(token: string, words: string, from: string | null, signal: AbortSignal): Promise<Finds> {
  const entries: ToldFragment[] = [];
  let before = from;
  for (let pages = 0; pages < MOST_PAGES && entries.length < ENOUGH_FINDS && !signal.aborted; pages++) {
    const { timeline } = (await request(token, Search, { words, before })).campaign;
    entries.push(...(timeline?.nodes.toReversed() ?? []));
    before = timeline?.pageInfo.hasPreviousPage ? timeline.pageInfo.startCursor : null;
    if (before === null) break;
  }
  return { entries, before };
}

const FROM_THE_END = '';

/** The entries that show some words, the latest first. */
export function Found({ words, onPick }: { words: string; onPick: (entry: string) => void }): ReactNode {
  const { token } = useCampaign();
  const [sought] = useSettled(words);
  // The key doesn't begin with the token, so that a long search is not made again at every move.
  const query = useInfiniteQuery({
    queryKey: ['search', token, sought],
    queryFn: ({ pageParam, signal }) => searchBack(token, sought, pageParam || null, signal),
    initialPageParam: FROM_THE_END,
    getNextPageParam: ({ before }) => before,
    select: ({ pages }) => pages.flatMap(({ entries }) => entries),
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  return (
    <div className="pane entries" role="region" aria-label="What was found" aria-busy={sought !== words}>
      <Loaded query={query}>
        {(entries) => (
          <>
            {entries.length === 0 && (
              <Empty title={query.hasNextPage ? 'Nothing so far has those words.' : 'No entry has those words.'} />
            )}
            <ol>
              {entries.map((entry) => (
                <li key={entry.id}>
                  <button className="entry" onClick={() => onPick(entry.id)}>
                    <span className="hint when">{dated(entry.time)}</span>
                    <Told entry={entry} />
                  </button>
                </li>
              ))}
            </ol>
            <Problem error={query.error} />
            {query.hasNextPage && (
              <button className="small slide" disabled={query.isFetching} onClick={() => void query.fetchNextPage()}>
                Search further back
              </button>
            )}
          </>
        )}
      </Loaded>
    </div>
  );
}
