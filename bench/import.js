/* An import, against a fold of the campaign that it makes. In CPU time. */
import { Buffer } from 'node:buffer';
import { Readable } from 'node:stream';
import { exportCampaign } from '../dist/campaigns/transfer/export.js';
import { Imports } from '../dist/campaigns/transfer/import.js';
import { openCampaigns, Table } from './in-process.js';
import { compare, cpuMedians, figure, scaled, scratchStore } from './measure.js';

const LENGTH = scaled(50_000);
const campaigns = await openCampaigns(scratchStore(), { snapshotRecords: 0 });
const { campaign, aggregate } = await (await (await Table.open(campaigns)).fill(LENGTH)).apiRequest.access();
const chunks = [];
for await (const lines of exportCampaign(campaign, aggregate)) chunks.push(Buffer.from(lines));

let id;
const [importing, folding] = await cpuMedians(
  3,
  async () => ({ id } = await new Imports(campaigns).import(Readable.from(chunks))),
  () => (campaigns.cache.drop(id), campaigns.cache.open(id)),
);
compare(`Import of ${figure(LENGTH)} entries, against a full fold`, importing, folding, 'ms', { atMost: 4 });
await campaigns.host.log.close();
