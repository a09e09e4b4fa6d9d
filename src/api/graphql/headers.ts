import type { IncomingHttpHeaders } from 'node:http';
import { isRecord } from '../../rules/shapes.js';

/** A browser can't set headers on a WebSocket, so there they are the connection's parameters. */
export function headersOf(source: unknown): IncomingHttpHeaders {
  if (!isRecord(source)) return {};
  const upgrade = isRecord(source.extra) ? headersOf(source.extra.request) : {};
  const given = source.headers ?? source.connectionParams;
  const entries = Object.entries(isRecord(given) ? given : {}).flatMap(([name, value]) =>
    typeof value === 'string' ? [[name.toLowerCase(), value] as const] : [],
  );
  return { ...upgrade, ...Object.fromEntries(entries) };
}
