import { Module } from '@nestjs/common';
import { Backlog } from './backlog.js';
import { Feeds } from './feeds.js';

/** Following a campaign as it is played. Each API streams that in its own way. */
@Module({ providers: [Feeds, Backlog], exports: [Feeds, Backlog] })
export class FeedsModule {}
