import { Controller, HttpCode, Req, RequestMapping, RequestMethod, type Type } from '@nestjs/common';
import { Campaigns } from '../../campaigns/campaigns.js';
import { type ApiRequest, KEY_HEADER } from '../../campaigns/operations/api-request.js';
import type { Operation } from '../../campaigns/operations/operation.js';
import { type Asked, Operations } from '../../campaigns/operations/operations.js';
import { invalid, overLimit } from '../../engine/errors.js';
import { isRecord } from '../../engine/shapes.js';
import { named } from '../named.js';
import { guarded } from '../token.guard.js';
import { fromQueryString, fromText } from './query-string.js';
import { apiRequestOf, type RestRequest } from './rest-request.js';
import { forFastify, type Route } from './route.js';
import { decodeText } from './text-body.js';

const METHODS: Record<string, RequestMethod> = {
  GET: RequestMethod.GET,
  POST: RequestMethod.POST,
  PATCH: RequestMethod.PATCH,
  DELETE: RequestMethod.DELETE,
};

function bodyOf({ body = {} }: RestRequest, apiRequest: ApiRequest, { textBody }: Operation): Record<string, unknown> {
  if (!Buffer.isBuffer(body)) {
    if (!isRecord(body)) throw invalid('The body must be a JSON object.');
    return body;
  }
  if (!textBody) throw invalid('Send the body as JSON, with "Content-Type: application/json".');
  const { limits } = apiRequest.campaigns.host;
  if (body.length > limits.get(textBody.limit))
    throw overLimit('TOO_LARGE', limits, textBody.limit, 'The text is too large.');
  return { [textBody.field]: decodeText(body, apiRequest.header('Content-Type')) };
}

/** Gathers an input from a request's path, query string and body. */
function askedIn(request: RestRequest, apiRequest: ApiRequest, operation: Operation): Asked {
  const { params, query } = request;
  const { input, scope, canDryRun, canExpectRevision } = operation;
  const body = bodyOf(request, apiRequest, operation);
  const { campaign, ...withinCampaign } = params;
  const fromPath = scope === 'campaign' ? withinCampaign : params;
  const fromQuery = fromQueryString(input, query);
  const dryRun = canDryRun ? fromText({ is: 'FLAG' }, fromQuery.dryRun ?? false) : false;
  if (typeof dryRun !== 'boolean') throw invalid('dryRun must be true or false.', 'dryRun');
  if (canDryRun) delete fromQuery.dryRun;
  const expectedRevision = canExpectRevision ? fromText({ is: 'WHOLE' }, fromQuery.expectedRevision) : undefined;
  if (canExpectRevision) delete fromQuery.expectedRevision;
  const twice = [...Object.keys(fromQuery), ...Object.keys(fromPath)].find((name) => Object.hasOwn(body, name));
  if (twice !== undefined) throw invalid(`${twice} is given both in the address and in the body.`, twice);
  return {
    input: { ...body, ...fromQuery, ...fromPath },
    dryRun,
    expectedRevision,
    idempotencyKey: apiRequest.header(KEY_HEADER),
  };
}

/** Edges are for Relay clients. In REST they would only say each node twice. */
function withoutEdges(answer: unknown): unknown {
  return isRecord(answer) && 'edges' in answer ? { ...answer, edges: undefined } : answer;
}

export function controllerFor(operation: Operation, { method, path }: Route): Type {
  @Controller()
  @guarded(operation)
  class OperationController {
    constructor(
      private readonly campaigns: Campaigns,
      private readonly operations: Operations,
    ) {}

    @RequestMapping({ method: METHODS[method], path: forFastify(path) })
    @HttpCode(operation.creates ? 201 : 200)
    async handle(@Req() request: RestRequest): Promise<unknown> {
      const apiRequest = apiRequestOf(this.campaigns, request);
      return withoutEdges(
        (await this.operations.perform(operation, apiRequest, askedIn(request, apiRequest, operation))).answer,
      );
    }
  }
  return named(`${operation.name}Controller`, OperationController);
}
