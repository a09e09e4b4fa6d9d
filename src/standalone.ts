import { hash } from 'node:crypto';
import { constants } from 'node:zlib';
import fastifyCompress from '@fastify/compress';
import fastifyEtag from '@fastify/etag';
import type { NestApplicationOptions } from '@nestjs/common';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyReply } from 'fastify';
import { OwnRoutes } from './api/own-routes.js';
import { METHODS } from './api/rest/methods.js';
import { ProblemFilter, sendProblem } from './api/rest/problem.filter.js';
import { RATE_HEADERS } from './api/traffic/rate-limiter.js';
import { Host } from './campaigns/host.js';

/** Every header of ours that a client acts on. A page on another origin can read no others. */
const EXPOSED_HEADERS = ['Allow', 'Content-Disposition', 'ETag', ...RATE_HEADERS, 'Retry-After', 'WWW-Authenticate'];

type CreateApp = (adapter: FastifyAdapter, options: NestApplicationOptions) => Promise<NestFastifyApplication>;

/** Makes an app that holds `AnnalsModule` and nothing else, so that every refusal is in Annals' words. */
export async function standalone(create: CreateApp, corsOrigins: readonly string[]): Promise<NestFastifyApplication> {
  const adapter = new FastifyAdapter({
    // `Drain` has waited for whatever was worth waiting for.
    forceCloseConnections: true,
    frameworkErrors: (error: Error, _request: unknown, reply: FastifyReply) => {
      sendProblem(app.get(Host), error, reply);
    },
  });
  const app: NestFastifyApplication = await create(adapter, { logger: false, bodyParser: false, abortOnError: false });
  app.get(OwnRoutes).isAlone = true;
  app.useGlobalFilters(new ProblemFilter(app.get(Host)));
  if (corsOrigins.length > 0) {
    const origin = corsOrigins.includes('*') ? '*' : [...corsOrigins];
    app.enableCors({ origin, methods: METHODS, exposedHeaders: EXPOSED_HEADERS });
  }
  // Weak, since one tag stands for an answer whether it is compressed or not.
  await app.register(fastifyEtag, { weak: true, hashFn: (payload) => hash('sha1', payload, 'base64') });
  await app.register(fastifyCompress, {
    encodings: ['gzip'],
    customTypes: /json/,
    // Each part of a download goes out as it is made. A feed writes to its socket itself, and so is left as it is.
    zlibOptions: { flush: constants.Z_SYNC_FLUSH },
    globalDecompression: false,
  });
  return app.init();
}
