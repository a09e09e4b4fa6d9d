import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import { Module, type DynamicModule, type OnModuleDestroy } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { GraphQLModule } from '@nestjs/graphql';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyReply } from 'fastify';
import { Campaigns } from '../campaigns/campaigns.js';
import { Feeds } from '../campaigns/feeds.js';
import { FeedResolver } from './graphql/feed.resolver.js';
import { graphqlOptions } from './graphql/graphql-options.js';
import { resolverFor } from './graphql/resolvers.js';
import { operations } from './operations/index.js';
import { useBodyParsers } from './rest/body-parsers.js';
import { controllerFor } from './rest/controllers.js';
import { FeedController } from './rest/feed.controller.js';
import { HealthController } from './rest/health.controller.js';
import { OpenApiController, VERSION } from './rest/openapi.controller.js';
import { PagesController } from './rest/pages.controller.js';
import { ProblemFilter, sendProblem } from './rest/problem.filter.js';
import { routeOf } from './rest/route.js';
import { RowsController } from './rest/rows.controller.js';
import { useSecurityHeaders } from './rest/security-headers.js';
import { TransferController } from './rest/transfer.controller.js';

export const resolvers = [...operations.map(resolverFor), FeedResolver];

const controllers = operations.flatMap((operation) => {
  const route = routeOf(operation);
  return route ? controllerFor(operation, route) : [];
});

export interface AppOptions {
  readonly version: string;
  /** The origins whose pages may call the APIs, or `*`. */
  readonly corsOrigins: readonly string[];
}

@Module({
  controllers: [
    ...controllers,
    FeedController,
    TransferController,
    RowsController,
    HealthController,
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

  static serving(campaigns: Campaigns, { version }: AppOptions): DynamicModule {
    return {
      module: AppModule,
      imports: [GraphQLModule.forRoot<ApolloDriverConfig>({ driver: ApolloDriver, ...graphqlOptions(campaigns) })],
      providers: [
        { provide: Campaigns, useValue: campaigns },
        { provide: Feeds, useValue: new Feeds(campaigns) },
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
  const adapter = new FastifyAdapter({
    bodyLimit: host.limits.get('bodyBytes'),
    frameworkErrors: (error: Error, _request: unknown, reply: FastifyReply) => {
      sendProblem(host, error, reply);
    },
  });
  useSecurityHeaders(adapter.getInstance());
  useBodyParsers(adapter.getInstance());
  const app = await NestFactory.create<NestFastifyApplication>(AppModule.serving(campaigns, options), adapter, {
    logger: false,
    bodyParser: false,
    abortOnError: false,
  });
  app.useGlobalFilters(new ProblemFilter(host));
  if (options.corsOrigins.length > 0) {
    const origin = options.corsOrigins.includes('*') ? '*' : [...options.corsOrigins];
    app.enableCors({ origin, methods: ['GET', 'POST', 'PATCH', 'DELETE'], exposedHeaders: ['Retry-After'] });
  }
  return app.init();
}
