import type { FastifyRequest } from 'fastify';
import type { Campaigns } from '../../campaigns/campaigns.js';
import { ApiRequest } from '../../campaigns/operations/api-request.js';
import { isRecord } from '../../engine/shapes.js';
import { FEED_PATH, forFastify } from './route.js';

export type RestRequest = FastifyRequest<{ Params: Record<string, string | undefined> }>;

const known = new WeakMap<RestRequest, ApiRequest>();

const FEED_ROUTE = forFastify(FEED_PATH);

/** Any other route knows no such parameter, and refuses it. */
export const ticketIn = ({ routeOptions, query }: FastifyRequest): string | undefined =>
  routeOptions.url?.endsWith(FEED_ROUTE) && isRecord(query) && typeof query.ticket === 'string'
    ? query.ticket
    : undefined;

/** The same for the guard and the controller, so that a token is looked up once. */
export function apiRequestOf(campaigns: Campaigns, request: RestRequest): ApiRequest {
  const { headers, params, socket: connection } = request;
  const apiRequest =
    known.get(request) ??
    new ApiRequest(campaigns, headers, { campaign: params.campaign, ticket: ticketIn(request), connection });
  known.set(request, apiRequest);
  return apiRequest;
}

/** Whether a request is for one of Annals' routes, and not for the app that embeds it. */
export type IsOwn = (request: FastifyRequest) => boolean;
