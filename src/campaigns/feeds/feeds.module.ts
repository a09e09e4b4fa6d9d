import { Module } from '@nestjs/common';
import type { Topics } from '../operations/operation.js';
import { Backlog } from './backlog.js';
import { feedOperations } from './feed-operations.js';
import { Feeds } from './feeds.js';
import { Polls } from './polls.js';

/** Following a campaign as it is played. Each API streams that in its own way. */
@Module({ providers: [Feeds, Backlog, Polls], exports: [Feeds, Backlog] })
export class FeedsModule {
  static operations(): Topics {
    return { Timeline: feedOperations };
  }
}
