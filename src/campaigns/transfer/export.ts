import type { Seat } from '../access.js';
import type { Campaign } from '../log/campaign.js';
import type { PublicRecord } from '../log/record.js';
import type { Kept } from '../log/records.js';
import type { Snapshot } from '../log/aggregate.js';
import { Checksum, EXPORT_VERSION } from './export-format.js';

export function withoutCredentials({ record: { format, credentials, ...record } }: Kept): PublicRecord {
  return record;
}

/** A campaign's whole history up to one revision, as NDJSON, a page of lines at a time. */
export async function* exportCampaign(
  { records }: Campaign,
  { revision, name, ruleset }: Snapshot,
  onProgress?: (records: number) => void,
): AsyncGenerator<string> {
  const checksum = new Checksum();
  yield checksum.add({ type: 'AnnalsExport', version: EXPORT_VERSION, name, ruleset: ruleset.id, records: revision });
  for await (const page of records.range(0, revision)) {
    yield page.map((kept) => checksum.add({ revision: kept.revision, ...withoutCredentials(kept) })).join('');
    onProgress?.(page.at(-1)?.revision ?? 0);
  }
  yield `${JSON.stringify({ type: 'End', records: revision, sha256: checksum.finish() })}\n`;
}

export function exportFor(seat: Seat): AsyncGenerator<string> {
  seat.requireOwner('export it');
  seat.requireGmView('export it');
  return exportCampaign(seat.campaign, seat.snapshot);
}
