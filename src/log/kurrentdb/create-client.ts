import { KurrentDBClient } from '@kurrent/kurrentdb-client';

const OPTIONS = new Set(
  `connectionName defaultDeadline discoveryInterval gossipTimeout keepAliveInterval keepAliveTimeout maxDiscoverAttempts
   nodePreference throwOnAppendFailure tls tlsCAFile tlsVerifyCert userCertFile userKeyFile`
    .toLowerCase()
    .split(/\s+/),
);

/** The client quotes the address, password and all, in its errors and when it warns of an unknown option. */
export function createClient(address: string): KurrentDBClient {
  const query = address.replace(/^[^?]*/, '');
  const options = [...query.matchAll(/[?&]([^=]*)=/g)].map(([, name = '']) => name.trim().toLowerCase());
  if (!options.every((name) => OPTIONS.has(name))) throw new Error('its address has an unknown option');
  try {
    return withPlainAppends(KurrentDBClient.connectionString(address));
  } catch {
    throw new Error('its address is malformed, or names a certificate that cannot be read');
  }
}

/**
 * Hides the server's optional features, which gives each append a call and a deadline of its own. Otherwise appends
 * share one call, and if that breaks while some are queued, the client leaves rejections that end the process.
 */
function withPlainAppends(client: KurrentDBClient): KurrentDBClient {
  return Object.assign(client, { supports: () => Promise.resolve(false) });
}
