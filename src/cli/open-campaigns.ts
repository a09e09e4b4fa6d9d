import { checkCommand, rulesets } from '../api/games.js';
import { Campaigns } from '../campaigns/campaigns.js';
import { Limits } from '../campaigns/limits.js';
import { openLog } from '../log/open-log.js';
import type { StoreSettings } from './settings.js';

export async function openCampaigns({ store, limit }: StoreSettings, adminKey?: string): Promise<Campaigns> {
  const limits = new Limits(limit);
  const log = await openLog(store, { timeoutMs: limits.get('storeCallMs') });
  return new Campaigns({ log, limits, rulesets, adminKey, checkCommand, now: () => new Date(), report: console.error });
}

/** For a command that works on the store and then ends. It gives no command that falls due meanwhile. */
export async function withCampaigns<Result>(
  settings: StoreSettings,
  work: (campaigns: Campaigns) => Promise<Result>,
): Promise<Result> {
  const campaigns = await openCampaigns(settings);
  campaigns.stop();
  try {
    return await work(campaigns);
  } finally {
    await campaigns.host.log.close();
  }
}
