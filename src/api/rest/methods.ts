import type { FastifyRequest } from 'fastify';
import { isRecord } from '../../engine/shapes.js';
import { CAMPAIGN_PATH, forFastify } from './route.js';

export const METHODS = ['GET', 'HEAD', 'POST', 'PATCH', 'DELETE'];

const CAMPAIGN_ROUTE = forFastify(CAMPAIGN_PATH);

/** The methods that an address takes, if it takes some and the request's is not among them. */
export function methodsInstead({ is404, routeOptions, server, url }: FastifyRequest): string[] {
  // The router takes the last word of `/v1/campaigns/import` for a campaign's id, under any method but its own.
  if (!is404 && routeOptions.url !== CAMPAIGN_ROUTE) return [];
  return METHODS.filter((method) => {
    // Fastify's types leave out the null that it gives for no route.
    const route: unknown = server.findRoute({ method, url });
    return isRecord(route) && (is404 || (isRecord(route.params) && !('campaign' in route.params)));
  });
}
