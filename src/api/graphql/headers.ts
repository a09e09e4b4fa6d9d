import { Socket } from 'node:net';
import { type Connection, KEY_HEADER, type RequestHeaders } from '../../campaigns/operations/api-request.js';
import { isRecord } from '../../engine/shapes.js';

const asHeaders = (given: unknown): RequestHeaders =>
  Object.fromEntries(
    Object.entries(isRecord(given) ? given : {})
      .filter(([, value]) => typeof value === 'string')
      .map(([name, value]) => [name.toLowerCase(), value]),
  );

/**
 * Of a request, or of an operation on a WebSocket. A browser can't set headers there, so they are the connection's
 * parameters, or the operation's own `extensions.headers`, as the explorer sends them.
 */
export function headersOf(source: unknown, operation?: unknown): RequestHeaders {
  if (!isRecord(source)) return {};
  const { headers, extra, connectionParams } = source;
  if (isRecord(headers)) return headers;
  return {
    ...(isRecord(extra) && headersOf(extra.request)),
    ...asHeaders(connectionParams),
    // A key names one write, and a connection carries many.
    [KEY_HEADER.toLowerCase()]: undefined,
    ...(isRecord(operation) && isRecord(operation.extensions) && asHeaders(operation.extensions.headers)),
  };
}

/** The same for its connection. */
export function connectionOf(source: unknown): Connection | undefined {
  if (!isRecord(source)) return undefined;
  if (source.socket instanceof Socket) return source.socket;
  return isRecord(source.extra) ? connectionOf(source.extra.request) : undefined;
}
