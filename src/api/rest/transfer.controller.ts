import { Controller, Get, Post, Req, StreamableFile } from '@nestjs/common';
import { Readable } from 'node:stream';
import { Campaigns, type Admission } from '../../campaigns/campaigns.js';
import { exportFor } from '../../campaigns/transfer/export.js';
import { importCampaign } from '../../campaigns/transfer/import.js';
import { NoInput } from '../input/common-inputs.js';
import { parseInput } from '../input/parse-input.js';
import { IMPORT_PATH, NDJSON } from './body-parsers.js';
import { visitOf, type RestRequest } from './controllers.js';
import { CAMPAIGN_PATH, forFastify } from './route.js';

@Controller()
export class TransferController {
  constructor(private readonly campaigns: Campaigns) {}

  @Get(forFastify(`${CAMPAIGN_PATH}/export`))
  async export(@Req() request: RestRequest): Promise<StreamableFile> {
    const seat = await visitOf(this.campaigns, request).seat();
    parseInput(NoInput, request.query, this.campaigns.host.limits);
    const disposition = `attachment; filename="annals-${seat.campaign.id}.ndjson"`;
    return new StreamableFile(Readable.from(exportFor(seat), { objectMode: false }), { type: NDJSON, disposition });
  }

  @Post(IMPORT_PATH)
  async import(@Req() request: RestRequest): Promise<Admission> {
    this.campaigns.requireAdmin(visitOf(this.campaigns, request).bearer);
    try {
      parseInput(NoInput, request.query, this.campaigns.host.limits);
      return await importCampaign(this.campaigns, request.raw.iterator({ destroyOnReturn: false }));
    } finally {
      // A client that is still sending can't read its error until the rest is taken.
      request.raw.resume();
    }
  }
}
