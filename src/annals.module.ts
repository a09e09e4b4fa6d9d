import { type DynamicModule, Module } from '@nestjs/common';
import { ApiDescription } from './api/api-description.js';
import { ApiModule } from './api/api.module.js';
import { CampaignsModule } from './campaigns/campaigns.module.js';
import { Games } from './campaigns/games.js';
import type { LogLevel } from './campaigns/log-level.js';
import { checkGame } from './engine/check-game.js';
import type { Game } from './engine/game.js';
import type { LimitSettings } from './engine/limits.js';
import { builtInGames } from './games/index.js';
import { DEFAULT_STORE } from './store/address.js';

export interface AnnalsOptions {
  /** By default, the built-in games. */
  readonly games?: readonly Game[];
  /** `sqlite:PATH`, `postgres://…` or `kurrentdb://…`. By default, `sqlite:data/annals.db`. */
  readonly store?: string;
  /** Needed to create or import a campaign, and to read metrics. Without one, anyone may. */
  readonly adminKey?: string;
  /** The limits that differ from their defaults. */
  readonly limits?: LimitSettings;
  /** How much to log on standard error. By default, `info`. */
  readonly logLevel?: LogLevel;
  /** False leaves out the console at `/` and the explorer. */
  readonly pages?: boolean;
}

/** All of Annals, to import into a Nest app that runs on Fastify. */
@Module({})
export class AnnalsModule {
  static forRoot(options: AnnalsOptions = {}): DynamicModule {
    const { games = builtInGames, store = DEFAULT_STORE, limits = {}, logLevel = 'info', pages = true } = options;
    const api = new ApiDescription(new Games(games.map(checkGame)));
    const adminKey = options.adminKey?.trim() === '' ? undefined : options.adminKey?.trim();
    return {
      module: AnnalsModule,
      imports: [
        CampaignsModule.forRoot({ games: api.games, store, limits, adminKey, logLevel }, api.operations),
        ApiModule.forRoot(api, { hasPages: pages }),
      ],
    };
  }
}
