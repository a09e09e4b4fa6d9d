import { isRecord } from '../../rules/shapes.js';
import type { RequestHeaders } from '../visit.js';

/** A browser can't set headers on a WebSocket, so there they are the connection's parameters. */
export function headersOf(source: unknown): RequestHeaders {
  if (!isRecord(source)) return {};
  const { headers, extra, connectionParams } = source;
  if (isRecord(headers)) return headers;
  const parameters = Object.entries(isRecord(connectionParams) ? connectionParams : {})
    .filter(([, value]) => typeof value === 'string')
    .map(([name, value]) => [name.toLowerCase(), value] as const);
  return { ...(isRecord(extra) && headersOf(extra.request)), ...Object.fromEntries(parameters) };
}
