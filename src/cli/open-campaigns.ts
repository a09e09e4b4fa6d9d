import { existsSync } from 'node:fs';
import { Campaigns } from '../campaigns/campaigns.js';
import { checkCommand, rulesets } from '../campaigns/games.js';
import type { Host } from '../campaigns/host.js';
import { Limits } from '../engine/limits.js';
import { sqlitePath } from '../store/address.js';
import type { EventLog } from '../store/event-log.js';
import { openLog } from '../store/open-log.js';
import type { StoreSettings } from './settings.js';

/** Opening a SQLite store creates it, so to a command that only reads, a mistyped path would pass for an empty store. */
export function requireStore({ store }: StoreSettings): void {
  if (store.startsWith('sqlite:') && !existsSync(sqlitePath(store))) throw new Error(`There is no store at ${store}.`);
}

export function openStore({ store, limit }: StoreSettings): Promise<EventLog> {
  return openLog(store, { timeoutMs: new Limits(limit).get('storeCallMs') });
}

export function campaignsOn(given: Pick<Host, 'log' | 'limits' | 'adminKey' | 'report'>): Campaigns {
  return new Campaigns({ ...given, rulesets, checkCommand, now: () => new Date() });
}

/** For a command that works on the store and then ends. It gives no command that falls due meanwhile. */
export async function withCampaigns<Result>(
  settings: StoreSettings,
  work: (campaigns: Campaigns) => Promise<Result>,
): Promise<Result> {
  const campaigns = campaignsOn({
    log: await openStore(settings),
    limits: new Limits(settings.limit),
    report: console.error,
  });
  campaigns.stop();
  try {
    return await work(campaigns);
  } finally {
    await campaigns.host.log.close();
  }
}
