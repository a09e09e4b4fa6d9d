import { Args, Context, Resolver, Subscription } from '@nestjs/graphql';
import { Feeds } from '../../campaigns/feeds/feeds.js';
import { parseInput } from '../../engine/input/parse-input.js';
import { FEED_DESCRIPTION, FeedItem, FeedParameters } from '../../campaigns/feeds/feed-shapes.js';
import type { GraphqlContext } from './context.js';
import { classOf } from './output-types.js';

const FeedItemType = classOf(FeedItem);

@Resolver()
export class FeedResolver {
  constructor(private readonly feeds: Feeds) {}

  @Subscription(() => FeedItemType, { description: FEED_DESCRIPTION, resolve: (item: unknown) => item })
  async feed(
    @Context() { visit }: GraphqlContext,
    @Args({ type: () => FeedParameters }) args: object,
  ): Promise<AsyncIterator<unknown>> {
    const seat = await visit.seat();
    visit.leaveSeat();
    return this.feeds.open(seat, parseInput(FeedParameters, args, visit.campaigns.host.limits).after);
  }
}
