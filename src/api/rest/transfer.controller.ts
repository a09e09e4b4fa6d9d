import type { Readable } from 'node:stream';
import { Controller, Get, Post, Req, Res, type StreamableFile, UseGuards } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { type Admission, Campaigns } from '../../campaigns/campaigns.js';
import { exportFor } from '../../campaigns/transfer/export.js';
import { Imports } from '../../campaigns/transfer/import.js';
import { invalid } from '../../engine/errors.js';
import { NoInput } from '../../engine/input/common-inputs.js';
import { parseInput } from '../../engine/input/parse-input.js';
import { guarded, TokenGuard } from '../token.guard.js';
import { IMPORT_PATH, NDJSON } from './body-parsers.js';
import { download } from './download.js';
import { apiRequestOf, type RestRequest } from './rest-request.js';
import { CAMPAIGN_PATH, forFastify } from './route.js';

/** A body fails only when its connection does, which is no fault of the service. */
async function* uploaded(body: Readable): AsyncGenerator<Uint8Array> {
  try {
    yield* body.iterator({ destroyOnReturn: false });
  } catch {
    throw invalid('The connection was lost before the whole export had come.');
  }
}

@Controller()
@guarded({ scope: 'service' })
export class TransferController {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly imports: Imports,
  ) {}

  @Get(forFastify(`${CAMPAIGN_PATH}/export`))
  @UseGuards(TokenGuard)
  async export(@Req() request: RestRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<StreamableFile> {
    const access = await apiRequestOf(this.campaigns, request).access();
    parseInput(NoInput, request.query, this.campaigns.host.limits);
    const name = `annals-${access.campaign.id}.ndjson`;
    return download(this.campaigns.host, reply, { name, type: NDJSON, chunks: exportFor(access) });
  }

  @Post(IMPORT_PATH)
  async import(@Req() request: RestRequest): Promise<Admission> {
    this.campaigns.requireAdmin(apiRequestOf(this.campaigns, request).bearer);
    try {
      parseInput(NoInput, request.query, this.campaigns.host.limits);
      return await this.imports.import(uploaded(request.raw));
    } finally {
      // A client that is still sending can't read its error until the rest is taken.
      request.raw.resume();
    }
  }
}
