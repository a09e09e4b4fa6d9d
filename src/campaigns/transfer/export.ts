import type { Access } from '../access.js';
import type { Aggregate } from '../log/aggregate.js';
import type { Campaign } from '../log/campaign.js';
import type { PublicRecord } from '../log/record.js';
import type { LoggedRecord } from '../log/records.js';
import { Checksum, EXPORT_VERSION } from './export-format.js';

export function withoutCredentials({ record: { format, credentials, ...record } }: LoggedRecord): PublicRecord {
  return record;
}

/** A campaign's whole history up to one revision, as NDJSON, a page of lines at a time. */
export async function* exportCampaign(
  { records }: Campaign,
  { revision, name, game }: Aggregate,
  onProgress?: (records: number) => void,
): AsyncGenerator<string> {
  const checksum = new Checksum();
  yield checksum.add({ type: 'AnnalsExport', version: EXPORT_VERSION, name, ruleset: game.id, records: revision });
  for await (const page of records.range(0, revision)) {
    yield page.map((logged) => checksum.add({ revision: logged.revision, ...withoutCredentials(logged) })).join('');
    onProgress?.(page.at(-1)?.revision ?? 0);
  }
  yield `${JSON.stringify({ type: 'End', records: revision, sha256: checksum.finish() })}\n`;
}

export function exportFor(access: Access): AsyncGenerator<string> {
  access.requireOwner('export it');
  access.requireGmView('export it');
  return exportCampaign(access.campaign, access.aggregate);
}
