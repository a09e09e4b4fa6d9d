import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import { type DynamicModule, Module, type OnModuleDestroy } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { GraphQLModule } from '@nestjs/graphql';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyReply } from 'fastify';
import type { Logger } from 'pino';
import { Registry } from 'prom-client';
import { Campaigns } from '../campaigns/campaigns.js';
import { Feeds } from '../campaigns/feeds/feeds.js';
import { FeedResolver } from './graphql/feed.resolver.js';
import { graphqlOptions } from './graphql/graphql-options.js';
import { QueryCheck } from './graphql/limits/query-check.js';
import { resolverFor } from './graphql/resolvers.js';
import { Sockets } from './graphql/sockets.js';
import { operations } from './operations/index.js';
import { useBodyParsers } from './rest/body-parsers.js';
import { controllerFor } from './rest/controllers.js';
import { FeedController } from './rest/feed.controller.js';
import { HealthController } from './rest/health.controller.js';
import { METHODS } from './rest/methods.js';
import { MetricsController } from './rest/metrics.controller.js';
import { OpenApiController, VERSION } from './rest/openapi.controller.js';
import { PagesController } from './rest/pages.controller.js';
import { ProblemFilter, sendProblem } from './rest/problem.filter.js';
import { routeOf } from './rest/route.js';
import { RowsController } from './rest/rows.controller.js';
import { useSecurityHeaders } from './rest/security-headers.js';
import { TransferController } from './rest/transfer.controller.js';
import { type Gate, GRAPHQL_PATH, useGate } from './traffic/http-hooks.js';
import { Rates } from './traffic/rates.js';
import { Traffic } from './traffic/traffic.js';

export const resolvers = [...operations.map(resolverFor), FeedResolver];

const controllers = operations.flatMap((operation) => {
  const route = routeOf(operation);
  return route ? controllerFor(operation, route) : [];
});

/** Every header of ours that a client acts on. A page on another origin can read no others. */
const EXPOSED_HEADERS = ['Allow', 'Content-Disposition', 'Retry-After', 'WWW-Authenticate'];

export interface AppOptions {
  readonly version: string;
  /** The origins whose pages may call the APIs, or `*`. */
  readonly corsOrigins: readonly string[];
  /** Served at `/metrics`, with the APIs' own added. */
  readonly metrics?: Registry;
  readonly logger?: Logger;
}

@Module({
  controllers: [
    ...controllers,
    FeedController,
    TransferController,
    RowsController,
    HealthController,
    MetricsController,
    OpenApiController,
    PagesController,
  ],
  providers: resolvers,
})
class AppModule implements OnModuleDestroy {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly feeds: Feeds,
  ) {}

  static serving(gate: Gate, metrics: Registry, version: string): DynamicModule {
    const { campaigns, traffic } = gate;
    const sockets = new Sockets(GRAPHQL_PATH, campaigns.host.limits);
    return {
      module: AppModule,
      imports: [GraphQLModule.forRoot<ApolloDriverConfig>({ driver: ApolloDriver, ...graphqlOptions(gate, sockets) })],
      providers: [
        { provide: Campaigns, useValue: campaigns },
        { provide: Feeds, useValue: new Feeds(campaigns) },
        { provide: Registry, useValue: metrics },
        { provide: Sockets, useValue: sockets },
        { provide: Traffic, useValue: traffic },
        { provide: VERSION, useValue: version },
      ],
    };
  }

  /** A feed never ends by itself, and would keep the server from closing. */
  onModuleDestroy(): void {
    this.campaigns.stop();
    this.feeds.closeAll();
  }
}

/** Both APIs, ready to listen. */
export async function createApp(campaigns: Campaigns, options: AppOptions): Promise<NestFastifyApplication> {
  const { host } = campaigns;
  const { metrics = new Registry(), logger, version } = options;
  const traffic = new Traffic(metrics, logger);
  const gate = { campaigns, traffic, rates: new Rates(campaigns), queries: new QueryCheck(host.limits) };
  const adapter = new FastifyAdapter({
    bodyLimit: host.limits.get('bodyBytes'),
    // `drain` has waited for whatever was worth waiting for.
    forceCloseConnections: true,
    frameworkErrors: (error: Error, _request: unknown, reply: FastifyReply) => {
      sendProblem(host, error, reply);
    },
  });
  useSecurityHeaders(adapter.getInstance());
  useBodyParsers(adapter.getInstance());
  useGate(adapter.getInstance(), gate);
  const app = await NestFactory.create<NestFastifyApplication>(AppModule.serving(gate, metrics, version), adapter, {
    logger: false,
    bodyParser: false,
    abortOnError: false,
  });
  app.useGlobalFilters(new ProblemFilter(host));
  if (options.corsOrigins.length > 0) {
    const origin = options.corsOrigins.includes('*') ? '*' : [...options.corsOrigins];
    app.enableCors({ origin, methods: METHODS, exposedHeaders: EXPOSED_HEADERS });
  }
  return app.init();
}
