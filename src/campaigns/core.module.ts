import { type DynamicModule, Module, type Provider } from '@nestjs/common';
import { Limits, type LimitSettings } from '../engine/limits.js';
import { openLog } from '../store/open-log.js';
import { Campaigns } from './campaigns.js';
import { Clock } from './clock.js';
import { Games } from './games.js';
import { ADMIN_KEY, Host } from './host.js';
import type { LogLevel } from './log-level.js';
import { CampaignCache } from './log/cache.js';
import { Monitor } from './monitor.js';
import type { Operation } from './operations/operation.js';
import { OPERATIONS, Operations } from './operations/operations.js';
import { StoreConnection } from './store-connection.js';

export interface CoreOptions {
  readonly games: Games;
  readonly store: string;
  readonly limits: LimitSettings;
  readonly adminKey?: string;
  readonly logLevel: LogLevel;
}

/** What every job stands on: the store, the cache, and the way in to a campaign. */
@Module({})
export class CoreModule {
  static forRoot(
    { games, store, limits, adminKey, logLevel }: CoreOptions,
    operations: readonly Operation[] = [],
  ): DynamicModule {
    const providers: Provider[] = [
      { provide: Games, useValue: games },
      { provide: Limits, useValue: new Limits(limits) },
      { provide: ADMIN_KEY, useValue: adminKey },
      { provide: OPERATIONS, useValue: operations },
      { provide: Monitor, useFactory: () => new Monitor(logLevel) },
      {
        provide: StoreConnection,
        inject: [Limits, Monitor],
        useFactory: async (inForce: Limits, monitor: Monitor) =>
          new StoreConnection(monitor.timed(await openLog(store, { timeoutMs: inForce.get('storeCallMs') }))),
      },
      Clock,
      Host,
      CampaignCache,
      Campaigns,
      Operations,
    ];
    return { module: CoreModule, global: true, providers, exports: providers };
  }
}
