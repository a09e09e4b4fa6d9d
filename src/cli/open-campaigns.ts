import { existsSync } from 'node:fs';
import { type INestApplicationContext, Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { Campaigns } from '../campaigns/campaigns.js';
import { CoreModule } from '../campaigns/core.module.js';
import { Games } from '../campaigns/games.js';
import { TransferModule } from '../campaigns/transfer/transfer.module.js';
import { Limits } from '../engine/limits.js';
import { sqlitePath } from '../store/address.js';
import type { EventLog } from '../store/event-log.js';
import { openLog } from '../store/open-log.js';
import { loadGames } from './load-games.js';
import type { StoreSettings } from './settings.js';

/** Opening a SQLite store creates it, so to a command that only reads, a mistyped path would pass for an empty store. */
export function requireStore({ store }: StoreSettings): void {
  if (store.startsWith('sqlite:') && !existsSync(sqlitePath(store))) throw new Error(`There is no store at ${store}.`);
}

export function openStore({ store, limit }: StoreSettings): Promise<EventLog> {
  return openLog(store, { timeoutMs: new Limits(limit).get('storeCallMs') });
}

@Module({ imports: [TransferModule] })
class StoreWorkModule {}

/** For a command that works on the store and then ends. It has no `PlayModule`, so no deadline falls meanwhile. */
export async function withCampaigns<Result>(
  settings: StoreSettings,
  work: (campaigns: Campaigns, app: INestApplicationContext) => Promise<Result>,
): Promise<Result> {
  const games = new Games(await loadGames(settings));
  const core = CoreModule.forRoot({ games, store: settings.store, limits: settings.limit, logLevel: 'error' });
  const options = { logger: false, abortOnError: false } as const;
  const app = await NestFactory.createApplicationContext({ module: StoreWorkModule, imports: [core] }, options);
  try {
    return await work(app.get(Campaigns), app);
  } finally {
    await app.close();
  }
}
