import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Access } from '../access.js';
import type { Campaign } from '../log/campaign.js';
import { type FeedExtras, type FeedItem, feedItemAt } from './feed-item.js';

const VIEWS_KEPT = 16;

/** Where one campaign's feeds queue for their items. It is there only while some do. */
interface Desk {
  last: Promise<unknown>;
  readonly made: LRUCache<string, Promise<FeedItem | undefined>>;
}

const desks = new WeakMap<Campaign, Desk>();

/** All GMs see the same. Rights are today's, so a view holds for one head of the log. */
const viewOf = ({ viewer, aggregate }: Access): string =>
  `${aggregate.revision} ${viewer.role} ${viewer.role === 'GM' ? '' : viewer.id}`;

/**
 * A write wakes all of a campaign's feeds at once. They are served one in each turn of the event loop, so that other
 * requests come in between, and those with the same view are handed the same item.
 */
export function sharedFeedItem(access: Access, revision: number, include: FeedExtras): Promise<FeedItem | undefined> {
  const { campaign } = access;
  const desk: Desk = desks.get(campaign) ?? { last: Promise.resolve(), made: new LRUCache({ max: VIEWS_KEPT }) };
  desks.set(campaign, desk);
  const key = `${revision} ${viewOf(access)} ${include.join()}`;
  const item = desk.last.then(async () => {
    await nextTurn();
    const made = desk.made.get(key) ?? feedItemAt(access, revision, include);
    desk.made.set(key, made);
    return made;
  });
  const served: Promise<unknown> = item
    .catch(() => undefined)
    .then(() => desk.last === served && desks.delete(campaign));
  desk.last = served;
  return item;
}
