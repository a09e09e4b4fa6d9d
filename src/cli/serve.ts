import { BlockList, isIP } from 'node:net';
import { createApp } from '../api/app.js';
import { messageOf } from '../campaigns/errors.js';
import { describeStore } from '../log/open-log.js';
import { playDemo } from './demo.js';
import { openCampaigns } from './open-campaigns.js';
import type { ServeSettings } from './settings.js';
import { version } from './version.js';

function isLoopback(host: string): boolean {
  const loopback = new BlockList();
  loopback.addSubnet('127.0.0.0', 8);
  loopback.addAddress('::1', 'ipv6');
  return host === 'localhost' || (isIP(host) !== 0 && loopback.check(host, isIP(host) === 6 ? 'ipv6' : 'ipv4'));
}

function welcome(url: string, { store, adminKey }: ServeSettings): string {
  const key = adminKey ? ` -H "Authorization: Bearer $ANNALS_ADMIN_KEY"` : '';
  return `Annals ${version} is at ${url}, and keeps its log in ${describeStore(store)}

  Console   ${url}/
  GraphQL   ${url}/graphql, with an explorer at ${url}/explorer
  REST      ${url}/openapi.json

Create a campaign, and keep the token that it gives you:

  curl ${url}/v1/campaigns${key} -H 'Content-Type: application/json' -d '{"name": "My campaign", "ruleset": "DICELESS"}'

Or start with --demo to be given one that has been played.`;
}

export async function serve(settings: ServeSettings): Promise<void> {
  const { host, port, cors, demo } = settings;
  const adminKey = settings.adminKey?.trim() === '' ? undefined : settings.adminKey?.trim();
  if (adminKey === undefined && !isLoopback(host)) {
    throw new Error(
      `Listening on "${host}" would let anyone create campaigns. Set ANNALS_ADMIN_KEY, or listen on 127.0.0.1.`,
    );
  }
  const campaigns = await openCampaigns(settings, adminKey);
  const app = await createApp(campaigns, { version, corsOrigins: cors });
  const stop = async (): Promise<void> => {
    await app.close();
    await campaigns.host.log.close();
  };
  try {
    await app.listen(port, host);
  } catch (error) {
    await stop();
    const isTaken = error instanceof Error && 'code' in error && error.code === 'EADDRINUSE';
    throw new Error(
      `Cannot listen on ${host}:${port}: ${isTaken ? 'the port is taken. Choose another with --port.' : messageOf(error)}`,
      { cause: error },
    );
  }
  for (const signal of ['SIGTERM', 'SIGINT']) process.once(signal, () => void stop());

  const url = await app.getUrl();
  console.log(demo ? await playDemo(campaigns, url) : welcome(url, settings));
}
