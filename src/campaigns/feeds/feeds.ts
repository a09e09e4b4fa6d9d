import { setImmediate as nextTurn } from 'node:timers/promises';
import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import { overLimit, ServiceError } from '../../engine/errors.js';
import type { Access, Caller } from '../access.js';
import { Campaigns } from '../campaigns.js';
import { knownError } from '../known-error.js';
import type { Aggregate } from '../log/aggregate.js';
import { Bookmark } from '../log/bookmark.js';
import type { FeedExtras, FeedItem } from './feed-item.js';
import { sharedFeedItem } from './shared-items.js';

const RETRY_MS = 1000;

/** Wakes whoever waits, or lets the next wait end at once. */
class Bell {
  private hasRung = false;
  private wake: (() => void) | undefined;

  readonly ring = (): void => {
    this.hasRung = true;
    this.wake?.();
  };

  async wait(): Promise<void> {
    if (!this.hasRung) await new Promise<void>((resolve) => (this.wake = resolve));
    this.hasRung = false;
  }
}

/** One reader's place in a campaign's log. It reads only when asked, so nothing is ever buffered for a slow reader. */
export class Feed implements AsyncIterableIterator<FeedItem> {
  private readonly bell = new Bell();
  private readonly unfollow: () => void;
  private isClosed = false;

  constructor(
    private readonly campaigns: Campaigns,
    private readonly caller: Caller,
    private readonly bookmark: Bookmark,
    /** The last revision that it has passed. */
    public revision: number,
    private readonly include: FeedExtras,
    private readonly onClose: () => void,
  ) {
    this.unfollow = campaigns.host.log.follow(caller.token.campaign, this.bell.ring);
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  async next(): Promise<IteratorResult<FeedItem, undefined>> {
    while (!this.isClosed) {
      try {
        const value = await this.readOn();
        if (value) return { done: false, value };
      } catch (error) {
        if (knownError(error)?.code !== 'STORE_UNAVAILABLE') {
          this.close();
          throw error;
        }
        setTimeout(this.bell.ring, RETRY_MS).unref();
      }
      await this.bell.wait();
    }
    return { done: true, value: undefined };
  }

  return(): Promise<IteratorResult<FeedItem>> {
    this.close();
    return Promise.resolve({ done: true, value: undefined });
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.unfollow();
    this.onClose();
    this.bell.ring();
  }

  /** Access is checked anew for each item, so that a revoked token or a changed role counts at once. */
  private async readOn(): Promise<FeedItem | undefined> {
    const access = await this.campaigns.access(this.caller);
    await this.bookmark.moveTo(access.campaign);
    while (this.revision < access.aggregate.revision && !this.isClosed) {
      const item = await sharedFeedItem(access, this.revision + 1, this.include);
      this.revision++;
      if (item) return item;
    }
    return undefined;
  }
}

interface FeedRequest {
  readonly after?: number;
  readonly include?: FeedExtras;
}

export function requireReached({ revision }: Aggregate, after: number): void {
  if (after <= revision) return;
  const message = `There is no revision ${after}. The campaign is at ${revision}.`;
  throw new ServiceError('NOT_FOUND', message, { field: 'after' });
}

/** The open feeds of this process. */
@Injectable()
export class Feeds implements BeforeApplicationShutdown {
  private readonly all = new Set<Feed>();
  private readonly byToken = new Map<string, number>();

  constructor(private readonly campaigns: Campaigns) {}

  get size(): number {
    return this.all.size;
  }

  /** A feed of all that comes after a revision, or after now. */
  open({ campaign, caller, aggregate }: Access, { after = aggregate.revision, include = [] }: FeedRequest): Feed {
    const { limits } = this.campaigns.host;
    const { hash } = caller.token;
    requireReached(aggregate, after);
    for (const [limit, open] of [
      ['feedsPerToken', this.byToken.get(hash) ?? 0],
      ['feeds', this.size],
    ] as const) {
      if (open >= limits.get(limit))
        throw overLimit('TOO_MANY_REQUESTS', limits, limit, 'Too many feeds are open.', { retryAfterSeconds: 5 });
    }
    const feed = new Feed(this.campaigns, caller, new Bookmark(campaign), after, include, () => {
      this.all.delete(feed);
      this.count(hash, -1);
    });
    this.all.add(feed);
    this.count(hash, 1);
    return feed;
  }

  /** A feed never ends by itself, and would keep the server from closing. The pause lets its end be written. */
  async beforeApplicationShutdown(): Promise<void> {
    for (const feed of this.all) feed.close();
    await nextTurn();
  }

  private count(hash: string, change: number): void {
    const open = (this.byToken.get(hash) ?? 0) + change;
    if (open > 0) this.byToken.set(hash, open);
    else this.byToken.delete(hash);
  }
}
