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
    const client = KurrentDBClient.connectionString(address);
    decodeCredentials(client, address);
    return withPlainAppends(closingItsChannel(client));
  } catch {
    throw new Error('its address is malformed, or names a certificate that cannot be read');
  }
}

/** The client's native reader would send them still percent-encoded. */
function decodeCredentials(client: KurrentDBClient, address: string): void {
  const [, username, password] = /^[^/]*\/\/([^:/]+):([^@/]+)@/.exec(address) ?? [];
  if (username === undefined || password === undefined) return;
  const credentials = { username: decodeURIComponent(username), password: decodeURIComponent(password) };
  client.setCredentialsProvider(() => credentials);
}

/** The client's own `dispose` ends its subscriptions, and leaves its gRPC channel connected. */
function closingItsChannel(client: KurrentDBClient): KurrentDBClient {
  // `getChannel` is protected, and the client's factory makes no subclass.
  const [getChannel, dispose] = [client['getChannel'], client.dispose];
  let channel: ReturnType<typeof getChannel> | undefined;
  return Object.assign(client, {
    getChannel: () => (channel = getChannel()),
    dispose: async () => {
      await dispose();
      // Not awaited, since it may still be looking for a server.
      channel
        ?.then((open) => {
          open.close();
        })
        .catch(() => undefined);
    },
  });
}

/**
 * Hides the server's optional features, which gives each append a call and a deadline of its own. Otherwise appends
 * share one call, and if that breaks while some are queued, the client leaves rejections that end the process.
 */
function withPlainAppends(client: KurrentDBClient): KurrentDBClient {
  return Object.assign(client, { supports: () => Promise.resolve(false) });
}
