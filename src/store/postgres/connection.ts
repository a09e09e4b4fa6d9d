import type { ClientBase, ClientConfig } from 'pg';

const SEVERAL_HOSTS = /^[^/]*\/\/(?:[^/?]*@)?[^/?@]*,[^/?@]*(?:[/?]|$)|[?&]host=[^&]*,/;

/** `pg` takes these for `verify-full`, with a warning that its next version will stop checking certificates. */
const WEAKER_MODES = /(?<=[?&]sslmode=)(?:prefer|require|verify-ca)(?=&|$)/;

/** It has no start-up parameter but the application's name, since a pooler refuses them. */
export function configFor(address: string, timeoutMs: number): ClientConfig {
  if (SEVERAL_HOSTS.test(address))
    throw new Error('its address names several hosts: give one name that always leads to the primary');
  return {
    connectionString: /[?&]uselibpqcompat=true/.test(address) ? address : address.replace(WEAKER_MODES, 'verify-full'),
    application_name: 'annals',
    connectionTimeoutMillis: timeoutMs,
    query_timeout: timeoutMs,
  };
}

/** A pooler makes up the process id that it tells a client. */
const INSPECT = `
  SELECT pg_backend_pid() = $1 AS "isDirect", pg_is_in_recovery() AS "isStandby",
         current_setting('synchronous_commit') <> 'off' AS "isDurable"`;

/** Whatever the server's defaults: an append must be durable, and a lost race no error. The address has the last word. */
const CONFIGURE = `
  SELECT set_config(name, wanted, false)
  FROM (VALUES ('synchronous_commit', 'on'), ('default_transaction_isolation', 'read committed'),
               ('statement_timeout', $1)) AS ours (name, wanted)
  JOIN pg_settings USING (name) WHERE source <> 'client'`;

/**
 * Readies a new connection, and says whether its session is its own. Behind a pooler each statement may run in another
 * session, which others share, so nothing is set there.
 */
export async function prepareSession(client: ClientBase, timeoutMs: number): Promise<boolean> {
  const processId: unknown = Reflect.get(client, 'processID');
  const { rows } = await client.query<Record<'isDirect' | 'isStandby' | 'isDurable', boolean>>(INSPECT, [processId]);
  const { isDirect = false, isStandby, isDurable } = rows[0] ?? {};
  if (isStandby) throw new Error('the server is a standby, which may lack the last writes');
  if (isDirect) await client.query(CONFIGURE, [timeoutMs]);
  else if (!isDurable) throw new Error('behind a pooler, synchronous_commit must be on for the role or the database');
  return isDirect;
}
