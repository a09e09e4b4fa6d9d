import { type DynamicModule, Module } from '@nestjs/common';
import { AnalyticsModule } from './analytics/analytics.module.js';
import { campaignOperations } from './campaign-operations.js';
import { CoreModule, type CoreOptions } from './core.module.js';
import { FeedsModule } from './feeds/feeds.module.js';
import type { Games } from './games.js';
import { HistoryModule } from './history/history.module.js';
import { MembersModule } from './members/members.module.js';
import type { Operation, Topics } from './operations/operation.js';
import { PlayModule } from './play/play.module.js';
import { TransferModule } from './transfer/transfer.module.js';

const JOBS = [MembersModule, PlayModule, HistoryModule, AnalyticsModule, TransferModule, FeedsModule];

/** The whole application, with no API: a module for each job. */
@Module({ imports: JOBS, exports: JOBS })
export class CampaignsModule {
  /** Everything that both APIs offer, apart from what streams. */
  static operations(games: Games): Operation[] {
    return [{ Campaigns: campaignOperations(games) }, ...JOBS.map((job) => job.operations(games))]
      .flatMap((topics: Topics) => Object.entries(topics))
      .flatMap(([topic, operations]) => operations.map((operation) => ({ topic, ...operation })));
  }

  static forRoot(
    options: CoreOptions,
    operations: readonly Operation[] = CampaignsModule.operations(options.games),
  ): DynamicModule {
    return { module: CampaignsModule, imports: [CoreModule.forRoot(options, operations)] };
  }
}
