import type { NestApplicationOptions } from '@nestjs/common';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyReply } from 'fastify';
import { OwnRoutes } from './api/own-routes.js';
import { METHODS } from './api/rest/methods.js';
import { ProblemFilter, sendProblem } from './api/rest/problem.filter.js';
import { Host } from './campaigns/host.js';

/** Every header of ours that a client acts on. A page on another origin can read no others. */
const EXPOSED_HEADERS = ['Allow', 'Content-Disposition', 'Retry-After', 'WWW-Authenticate'];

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
  return app.init();
}
