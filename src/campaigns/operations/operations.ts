import { Inject, Injectable } from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import { invalid } from '../../engine/errors.js';
import { revisionOptions } from '../../engine/input/common-inputs.js';
import { Whole } from '../../engine/input/fields.js';
import { Parameters } from '../../engine/input/input-class.js';
import { parseInput } from '../../engine/input/parse-input.js';
import { isRecord } from '../../engine/shapes.js';
import { isCleanText } from '../../engine/wording.js';
import type { Reading } from '../reading/reading.js';
import type { ApiRequest } from './api-request.js';
import type { Call, Operation } from './operation.js';
import { paced } from './pace.js';

const LONGEST_KEY = 255;

export interface Asked {
  readonly input: unknown;
  readonly idempotencyKey?: string;
  readonly dryRun?: boolean;
  readonly expectedRevision?: unknown;
  /** By default, all of the answer is read. */
  readonly reads?: Call['reads'];
  readonly needsTokenAgain?: Call['needsTokenAgain'];
}

export const EXPECTED_REVISION = 'Refuse with STALE_REVISION unless the campaign is still at this revision.';

@Parameters()
class Precondition {
  @Whole(EXPECTED_REVISION, revisionOptions)
  expectedRevision?: number;
}

function onlyReads({ kind, writesNothing, canDryRun }: Operation, { dryRun, input }: Asked): boolean {
  if (kind === 'query' || writesNothing) return true;
  return canDryRun ? dryRun === true : isRecord(input) && input.dryRun === true;
}

export const OPERATIONS = Symbol('operations');

@Injectable()
export class Operations {
  constructor(
    @Inject(OPERATIONS) private readonly all: readonly Operation[],
    private readonly providers: ModuleRef,
  ) {}

  named(name: string): Operation {
    const operation = this.all.find((candidate) => candidate.name === name);
    if (!operation) throw new Error(`There is no operation ${name}.`);
    return operation;
  }

  /** The way of every request, once its API has taken it apart: who asks, what for, and the answer. */
  async perform(
    operation: Operation,
    apiRequest: ApiRequest,
    asked: Asked,
  ): Promise<{ answer: unknown; reading: Reading | undefined }> {
    const { limits } = apiRequest.campaigns.host;
    const isRead = onlyReads(operation, asked);
    const access = operation.scope === 'campaign' ? await apiRequest.access() : undefined;
    if (!isRead) access?.requireWritable();
    const input = parseInput(operation.input, asked.input, limits);
    const key = asked.idempotencyKey;
    if (key !== undefined && (key === '' || key.length > LONGEST_KEY || !isCleanText(key))) {
      throw invalid(`An idempotency key is 1 to ${LONGEST_KEY} characters of text.`, 'idempotencyKey');
    }
    const call: Call = {
      apiRequest,
      dryRun: asked.dryRun ?? false,
      reads: asked.reads ?? (() => true),
      needsTokenAgain: asked.needsTokenAgain ?? (() => false),
      expectedRevision: parseInput(Precondition, { expectedRevision: asked.expectedRevision }, limits).expectedRevision,
      idempotency: key === undefined ? undefined : { key, request: [operation.name, input] },
    };
    try {
      const provider: unknown = operation.inject && this.providers.get(operation.inject, { strict: false });
      const run = (): unknown => operation.run(input, call, provider);
      return { answer: await (isRead ? paced(apiRequest, run) : run()), reading: call.reading };
    } finally {
      if (operation.kind === 'mutation') apiRequest.forgetAccess();
    }
  }
}
