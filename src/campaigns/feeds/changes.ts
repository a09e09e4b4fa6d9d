import { Room } from '../../engine/queries/size.js';
import type { Access } from '../access.js';
import type { FeedExtras, FeedItem } from './feed-item.js';
import { sharedFeedItem } from './shared-items.js';

export const MOST_ITEMS = 100;
export const MOST_REVISIONS = 1000;

/** A stretch of the feed. */
export interface Changes {
  readonly items: readonly FeedItem[];
  /** The last revision that it covers. */
  readonly revision: number;
  readonly hasMore: boolean;
}

export async function changesAfter(access: Access, after: number, include: FeedExtras): Promise<Changes> {
  const { revision: head } = access.aggregate;
  const room = new Room(access.campaign.host.limits.get('pageBytes'));
  const items = [];
  let revision = after;
  for (; revision < Math.min(head, after + MOST_REVISIONS) && items.length < MOST_ITEMS; revision++) {
    const item = await sharedFeedItem(access, revision + 1, include);
    if (!item) continue;
    if (!room.takes(item)) break;
    items.push(item);
  }
  return { items, revision, hasMore: revision < head };
}
