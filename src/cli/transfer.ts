import { createReadStream, createWriteStream, existsSync, statSync } from 'node:fs';
import { link, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type { Campaigns } from '../campaigns/campaigns.js';
import { exportCampaign } from '../campaigns/transfer/export.js';
import { Imports } from '../campaigns/transfer/import.js';
import { requireStore, withCampaigns } from './open-campaigns.js';
import type { StoreSettings } from './settings.js';

const PROGRESS_EVERY_MS = 500;

/** Counts records on standard error, which leaves standard output to the result. */
function progress(verb: string, total?: number): { count: (records: number) => void; done: () => void } {
  let [records, shownAt] = [0, performance.now()];
  const line = (): string =>
    `${verb} ${records.toLocaleString('en')}${total ? ` of ${total.toLocaleString('en')}` : ''} records`;
  return {
    count(counted) {
      records = counted;
      if (performance.now() - shownAt < PROGRESS_EVERY_MS) return;
      shownAt = performance.now();
      process.stderr.write(line() + (process.stderr.isTTY ? '\r' : '\n'));
    },
    done: () => process.stderr.write(`${line()}.\n`),
  };
}

/** The file appears whole or not at all, and never in place of another. */
async function writeNewFile(file: string, lines: AsyncIterable<string>): Promise<void> {
  if (existsSync(file)) throw new Error(`${file} already exists.`);
  const partial = `${file}.${process.pid}.partial`;
  try {
    await pipeline(lines, createWriteStream(partial, { mode: 0o600, flush: true }));
    await link(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}

async function requireCampaign({ host }: Campaigns, id: string): Promise<void> {
  if ((await host.log.head(id)) === 0)
    throw new Error(`The store has no campaign "${id}". \`annals verify\` lists those that it has.`);
}

export function exportToFile(id: string, file: string | undefined, settings: StoreSettings): Promise<void> {
  requireStore(settings);
  return withCampaigns(settings, async (campaigns) => {
    await requireCampaign(campaigns, id);
    // The store may be a backup, which is to stay as it is.
    await campaigns.cache.schedule.stop();
    const campaign = await campaigns.cache.open(id);
    const { count, done } = progress('Exported', campaign.aggregate.revision);
    const lines = exportCampaign(campaign, campaign.aggregate, count);
    await (file === undefined ? pipeline(lines, process.stdout, { end: false }) : writeNewFile(file, lines));
    done();
  });
}

export function importFromFile(file: string | undefined, settings: StoreSettings): Promise<void> {
  if (file !== undefined && !existsSync(file)) throw new Error(`There is no file ${file}.`);
  if (file !== undefined && statSync(file).isDirectory()) throw new Error(`${file} is a folder, and not an export.`);
  return withCampaigns(settings, async ({ cache }, app) => {
    const { count, done } = progress('Imported');
    const admission = await app.get(Imports).import(file === undefined ? process.stdin : createReadStream(file), count);
    done();
    console.log(JSON.stringify(admission));
    // Closing would give up on the snapshot of a very long campaign.
    await cache.schedule.flush();
  });
}

/** No token opens an import or a fork that a crash cut short, so no owner can delete it. */
export function discard(id: string, settings: StoreSettings): Promise<void> {
  requireStore(settings);
  return withCampaigns(settings, async (campaigns) => {
    await requireCampaign(campaigns, id);
    const { aggregate } = await campaigns.cache.open(id);
    if (aggregate.secret !== undefined) throw new Error(`Campaign ${id} is whole, so only its owner can delete it.`);
    await campaigns.host.log.delete(id);
    console.log(`Discarded ${id}.`);
  });
}
