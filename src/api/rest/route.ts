import type { Operation } from '../../campaigns/operations/operation.js';

export const CAMPAIGN_PATH = '/v1/campaigns/{campaign}';
export const FEED_PATH = `${CAMPAIGN_PATH}/feed`;

export interface Route {
  readonly method: string;
  /** With `{name}` for each parameter. */
  readonly path: string;
  readonly hasBody: boolean;
}

export function routeOf({ route, scope }: Operation): Route | undefined {
  if (route === undefined) return undefined;
  const [method = '', path = ''] = route.split(' ');
  return {
    method,
    path: scope === 'campaign' ? CAMPAIGN_PATH + path : path,
    hasBody: method === 'POST' || method === 'PATCH',
  };
}

export const forFastify = (path: string): string => path.replaceAll(/\{(\w+)\}/g, ':$1');
