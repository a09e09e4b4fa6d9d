import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { Access } from '../access.js';
import type { ApiRequest, Connection } from '../operations/api-request.js';
import { type Changes, changesAfter } from './changes.js';
import type { FeedExtras } from './feed-item.js';
import { type Feed, Feeds, requireReached } from './feeds.js';

export interface Poll {
  readonly after: number;
  /** In seconds. */
  readonly wait: number;
  readonly include?: FeedExtras;
}

/** Requests for changes that wait for the next one. Each waits on a feed of its own, and so counts as one. */
@Injectable()
export class Polls implements OnModuleDestroy {
  private readonly waiting = new Set<Feed>();
  private readonly byConnection = new WeakMap<Connection, Set<Feed>>();
  private isStopping = false;

  constructor(private readonly feeds: Feeds) {}

  /** The first step of a shutdown, since the next waits for the requests under way. */
  onModuleDestroy(): void {
    this.isStopping = true;
    for (const feed of this.waiting) feed.close();
  }

  /** With the access by which the changes were read, which after a wait is newer than the request's. */
  async answer(request: ApiRequest, { after, wait, include = [] }: Poll): Promise<Changes & { access: Access }> {
    const { campaigns, connection } = request;
    const access = await request.access();
    requireReached(access.aggregate, after);
    const atHand = await changesAfter(access, after, include);
    // Counted from the request's start, so that a GraphQL query with several waits takes no longer than the longest.
    const leftMs = 1000 * wait - request.ageMs;
    if (atHand.items.length > 0 || atHand.hasMore || leftMs <= 0 || this.isStopping || connection?.destroyed)
      return { ...atHand, access };

    const passed = await this.untilNews(
      this.feeds.open(access, { after: atHand.revision, include }),
      leftMs,
      connection,
    );
    const later = await campaigns.access(access.caller);
    requireReached(later.aggregate, passed);
    return { ...(await changesAfter(later, passed, include)), access: later };
  }

  /** Gives the revision up to which there was no news. */
  private async untilNews(feed: Feed, mostMs: number, connection: Connection | undefined): Promise<number> {
    const lists = [this.waiting, ...(connection ? [this.waitingOn(connection)] : [])];
    const timer = setTimeout(() => {
      feed.close();
    }, mostMs);
    for (const list of lists) list.add(feed);
    try {
      const next = await feed.next();
      return next.done ? feed.revision : next.value.revision - 1;
    } finally {
      clearTimeout(timer);
      for (const list of lists) list.delete(feed);
      feed.close();
    }
  }

  /** A client that leaves gives its places back at once. One WebSocket can hold many. */
  private waitingOn(connection: Connection): Set<Feed> {
    const known = this.byConnection.get(connection);
    if (known) return known;
    const feeds = new Set<Feed>();
    this.byConnection.set(connection, feeds);
    connection.once('close', () => {
      for (const feed of feeds) feed.close();
    });
    return feeds;
  }
}
