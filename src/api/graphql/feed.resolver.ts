import type { Type } from '@nestjs/common';
import { Args, Context, Resolver, Subscription } from '@nestjs/graphql';
import { FEED_DESCRIPTION, FeedItem, FeedParameters } from '../../campaigns/feeds/feed-shapes.js';
import { Feeds } from '../../campaigns/feeds/feeds.js';
import { parseInput } from '../../engine/input/parse-input.js';
import { guarded } from '../token.guard.js';
import type { GraphqlContext } from './context.js';
import { argsTypeOf } from './input-types.js';
import type { OutputTypes } from './output-types.js';

export function feedResolverFor(types: OutputTypes): Type {
  const [FeedItemType, FeedArguments] = [types.classOf(FeedItem), argsTypeOf(FeedParameters)];

  @Resolver()
  @guarded({ scope: 'campaign' })
  class FeedResolver {
    constructor(private readonly feeds: Feeds) {}

    @Subscription(() => FeedItemType, { description: FEED_DESCRIPTION, resolve: (item: unknown) => item })
    async feed(
      @Context() { apiRequest }: GraphqlContext,
      @Args({ type: () => FeedArguments }) args: object,
    ): Promise<AsyncIterator<unknown>> {
      const access = await apiRequest.access();
      apiRequest.forgetAccess();
      return this.feeds.open(access, parseInput(FeedParameters, args, apiRequest.campaigns.host.limits));
    }
  }
  return FeedResolver;
}
