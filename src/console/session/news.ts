import { graphql } from '../generated/gql.js';
import type { NewsFragment } from '../generated/graphql.js';
import { Store } from './store.js';

graphql(`
  fragment News on FeedItem {
    revision
    kind
    publicNote
    hasMoreChanges
    changes {
      entryId
      change
    }
  }
`);

export const latestNews = new Store<{ readonly token: string; readonly news: NewsFragment } | undefined>(undefined);

/** Takes in an item of a player's feed, and keeps it on show if it changed the past. */
export function hear(token: string, news: NewsFragment): void {
  if (['RETCON', 'REVERT', 'REWIND'].includes(news.kind)) latestNews.set({ token, news });
}
