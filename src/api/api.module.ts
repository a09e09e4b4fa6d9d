import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import { type DynamicModule, Module } from '@nestjs/common';
import { GraphQLModule } from '@nestjs/graphql';
import { FeedsModule } from '../campaigns/feeds/feeds.module.js';
import { TransferModule } from '../campaigns/transfer/transfer.module.js';
import { picked } from '../engine/lists.js';
import { ApiDescription } from './api-description.js';
import { graphqlOptions } from './graphql/graphql-options.js';
import { schemaPartsOf } from './graphql/schema-parts.js';
import { Sockets } from './graphql/sockets.js';
import { named } from './named.js';
import { own, OwnRoutes } from './own-routes.js';
import { FeedController } from './rest/feed.controller.js';
import { HealthController } from './rest/health.controller.js';
import { MetricsController } from './rest/metrics.controller.js';
import { OpenApiController } from './rest/openapi.controller.js';
import { controllerFor } from './rest/operation.controller.js';
import { Pages } from './rest/pages.js';
import { routeOf } from './rest/route.js';
import { RowsController } from './rest/rows.controller.js';
import { TransferController } from './rest/transfer.controller.js';
import { Drain } from './traffic/drain.js';
import { Gate } from './traffic/gate.js';
import { TrafficModule } from './traffic/traffic.module.js';

const STREAMS = [FeedController, TransferController, RowsController];
const ABOUT_ITSELF = [HealthController, MetricsController, OpenApiController];

/** Both APIs. A controller and a resolver are generated for each operation. */
@Module({})
export class ApiModule {
  static forRoot(api: ApiDescription, { hasPages }: { hasPages: boolean }): DynamicModule {
    // A class of its own, since another service in the process may have other games, and so other types of the same names.
    const module = named('ApiModule', class extends ApiModule {});
    const { resolvers, orphanedTypes } = schemaPartsOf(api, module);
    const generated = picked(api.operations, (operation) => {
      const route = routeOf(operation);
      return route && controllerFor(operation, route);
    });
    const graphql = GraphQLModule.forRootAsync<ApolloDriverConfig>({
      driver: ApolloDriver,
      imports: [TrafficModule],
      inject: [Gate, Sockets],
      useFactory: (gate: Gate, sockets: Sockets) => ({
        ...graphqlOptions(gate, sockets, orphanedTypes),
        include: [module],
      }),
    });
    return {
      module,
      imports: [graphql, TrafficModule, FeedsModule, TransferModule],
      controllers: [...generated, ...STREAMS, ...ABOUT_ITSELF].map(own),
      providers: [
        { provide: ApiDescription, useValue: api },
        ...resolvers,
        OwnRoutes,
        Drain,
        ...(hasPages ? [Pages] : []),
      ],
    };
  }
}
