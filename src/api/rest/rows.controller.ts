import { Controller, Get, Req, Res, type StreamableFile } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { RowStreamParameters } from '../../campaigns/analytics/row-operations.js';
import { streamRows } from '../../campaigns/analytics/rows.js';
import { Campaigns } from '../../campaigns/campaigns.js';
import { Reading } from '../../campaigns/reading/reading.js';
import { parseInput } from '../../engine/input/parse-input.js';
import { guarded } from '../token.guard.js';
import { NDJSON } from './body-parsers.js';
import { download } from './download.js';
import { fromQueryString } from './query-string.js';
import { apiRequestOf, type RestRequest } from './rest-request.js';
import { CAMPAIGN_PATH, forFastify } from './route.js';
import { asCsv, asNdjson } from './row-formats.js';

export const ROWS_PATH = `${CAMPAIGN_PATH}/analytics/rows`;
export const CSV = 'text/csv';

const FORMATS = {
  CSV: { write: asCsv, type: `${CSV}; charset=utf-8` },
  NDJSON: { write: asNdjson, type: NDJSON },
};

@Controller()
@guarded({ scope: 'campaign' })
export class RowsController {
  constructor(private readonly campaigns: Campaigns) {}

  @Get(forFastify(ROWS_PATH))
  async rows(@Req() request: RestRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<StreamableFile> {
    const access = await apiRequestOf(this.campaigns, request).access();
    const given = fromQueryString(RowStreamParameters, request.query);
    const asked = parseInput(RowStreamParameters, given, this.campaigns.host.limits);
    const reading = await Reading.of(access, asked);
    const { write, type } = FORMATS[asked.format];
    const name = `annals-${access.campaign.id}-${reading.revision}.${asked.format.toLowerCase()}`;
    return download(this.campaigns.host, reply, { name, type, chunks: write(streamRows(reading, asked)) });
  }
}
