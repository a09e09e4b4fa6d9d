import { BlockList, isIP } from 'node:net';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { collectDefaultMetrics } from 'prom-client';
import { AnnalsModule } from '../annals.module.js';
import { version } from '../api/version.js';
import { Monitor } from '../campaigns/monitor.js';
import { messageOf } from '../engine/errors.js';
import { standalone } from '../standalone.js';
import { describeStore } from '../store/open-log.js';
import { playDemo } from './demo.js';
import { loadGames } from './load-games.js';
import type { ServeSettings } from './settings.js';

const LINGER_MS = 1000;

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
  const { host, port, cors, demo, store, adminKey, logLevel } = settings;
  if (!adminKey?.trim() && !isLoopback(host)) {
    throw new Error(
      `Listening on "${host}" would let anyone create campaigns. Set ANNALS_ADMIN_KEY, or listen on 127.0.0.1.`,
    );
  }
  const limits = { ...settings.limit, rateLimit: settings.rateLimit ?? settings.limit.rateLimit };
  const annals = AnnalsModule.forRoot({ games: await loadGames(settings), store, adminKey, limits, logLevel });
  const app = await standalone((...given) => NestFactory.create<NestFastifyApplication>(annals, ...given), cors);
  const { logger, metrics } = app.get(Monitor);
  collectDefaultMetrics({ register: metrics });

  try {
    await app.listen(port, host);
  } catch (error) {
    await app.close();
    const isTaken = error instanceof Error && 'code' in error && error.code === 'EADDRINUSE';
    throw new Error(
      `Cannot listen on ${host}:${port}: ${isTaken ? 'the port is taken. Choose another with --port.' : messageOf(error)}`,
      { cause: error },
    );
  }
  // Later signals are ignored: a terminal sends one to the whole group, and npm passes its own on as well.
  const signalled = new Promise<string>((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));

  const url = await app.getUrl();
  logger.info({ url, store: describeStore(settings.store), version }, 'listening');
  try {
    console.log(demo ? await playDemo(app, url) : welcome(url, settings));
    logger.info({ signal: await signalled }, 'draining');
  } finally {
    await app.close();
  }
  logger.info('stopped');
  // A long read whose client has gone, or a driver's connection to a store that has hung, would keep the process alive.
  setTimeout(() => process.exit(), LINGER_MS).unref();
}
