import type { ServerResponse } from 'node:http';
import { Controller, Get, Req, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Campaigns } from '../../campaigns/campaigns.js';
import { Backlog } from '../../campaigns/feeds/backlog.js';
import type { FeedItem } from '../../campaigns/feeds/feed-item.js';
import { EventStreamParameters } from '../../campaigns/feeds/feed-shapes.js';
import { type Feed, Feeds } from '../../campaigns/feeds/feeds.js';
import { parseInput } from '../../engine/input/parse-input.js';
import { tell } from '../errors.js';
import { guarded } from '../token.guard.js';
import { problemOf } from './problem.filter.js';
import { fromQueryString } from './query-string.js';
import { apiRequestOf, type RestRequest } from './rest-request.js';
import { FEED_PATH, forFastify } from './route.js';

/** Keeps proxies from closing a quiet stream. */
const HEARTBEAT_MS = 15_000;

/** Readers who share an item share its bytes too. */
const events = new WeakMap<FeedItem, Buffer>();

function eventOf(item: FeedItem): Buffer {
  const event = events.get(item) ?? Buffer.from(`id: ${item.revision}\ndata: ${JSON.stringify(item)}\n\n`);
  events.set(item, event);
  return event;
}

@Controller()
@guarded({ scope: 'campaign' })
export class FeedController {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly feeds: Feeds,
    private readonly backlog: Backlog,
  ) {}

  @Get(forFastify(FEED_PATH))
  async feed(@Req() request: RestRequest, @Res() reply: FastifyReply): Promise<void> {
    const apiRequest = apiRequestOf(this.campaigns, request);
    const access = await apiRequest.access();
    const asked = fromQueryString(EventStreamParameters, request.query);
    // A client that reconnects sends its first address again, so the header is the later word.
    const resumed = fromQueryString(EventStreamParameters, {
      after: apiRequest.header('Last-Event-ID') ?? asked.after,
    });
    const wanted = parseInput(EventStreamParameters, { ...asked, ...resumed }, this.campaigns.host.limits);
    const feed = this.feeds.open(access, wanted);

    reply.headers({
      'Content-Type': 'text/event-stream; charset=utf-8',
      'Cache-Control': 'no-store',
      'X-Accel-Buffering': 'no',
      Connection: 'close',
    });
    for (const [name, value] of Object.entries(reply.getHeaders()))
      if (value !== undefined) reply.raw.setHeader(name, value);
    reply.hijack();
    reply.raw.flushHeaders();
    if (request.method === 'HEAD' || reply.raw.destroyed) feed.close();
    void this.stream(feed, reply.raw);
  }

  private async stream(feed: Feed, response: ServerResponse): Promise<void> {
    const { host } = this.campaigns;
    const heartbeat = setInterval(() => response.writableNeedDrain || response.write(':\n\n'), HEARTBEAT_MS);
    response.once('close', () => {
      feed.close();
    });
    try {
      // With no data it is no event, but a client that reconnects before the first one resumes from here.
      response.write(`id: ${feed.revision}\n\n`);
      for await (const item of feed) {
        const event = eventOf(item);
        if (response.write(event) || response.destroyed) continue;
        await this.untilTaken(event, response);
      }
    } catch (error) {
      response.write(`event: problem\ndata: ${JSON.stringify(problemOf(tell(error, host.report)))}\n\n`);
    } finally {
      clearInterval(heartbeat);
      response.end();
    }
  }

  private async untilTaken(event: Buffer, response: ServerResponse): Promise<void> {
    const { limits } = this.campaigns.host;
    const drop = (): void => void response.destroy();
    const patience = setTimeout(drop, limits.get('stalledFeedMs'));
    const taken = new Promise<void>((resolve) => {
      const end = (): void => {
        response.off('drain', end).off('close', end);
        resolve();
      };
      response.on('drain', end).on('close', end);
    });
    const release = this.backlog.hold(event, drop);
    await taken;
    clearTimeout(patience);
    release();
  }
}
