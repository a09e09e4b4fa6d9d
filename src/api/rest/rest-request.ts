import type { FastifyRequest } from 'fastify';
import type { Campaigns } from '../../campaigns/campaigns.js';
import { ApiRequest } from '../../campaigns/operations/api-request.js';

export type RestRequest = FastifyRequest<{ Params: Record<string, string | undefined> }>;

const known = new WeakMap<RestRequest, ApiRequest>();

/** The same for the guard and the controller, so that a token is looked up once. */
export function apiRequestOf(campaigns: Campaigns, request: RestRequest): ApiRequest {
  const apiRequest = known.get(request) ?? new ApiRequest(campaigns, request.headers, request.params.campaign);
  known.set(request, apiRequest);
  return apiRequest;
}

/** Whether a request is for one of Annals' routes, and not for the app that embeds it. */
export type IsOwn = (request: FastifyRequest) => boolean;
