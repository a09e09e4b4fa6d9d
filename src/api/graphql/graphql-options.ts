import type { ApolloServerPlugin } from '@apollo/server';
import { ApolloServerPluginCacheControlDisabled } from '@apollo/server/plugin/disabled';
import type { ApolloDriverConfig } from '@nestjs/apollo';
import type { Type } from '@nestjs/common';
import { ApiRequest } from '../../campaigns/operations/api-request.js';
import { type Gate, GRAPHQL_PATH } from '../traffic/gate.js';
import type { GraphqlContext } from './context.js';
import { errorFormatter } from './errors.js';
import { connectionOf, headersOf } from './headers.js';
import { withheldIfOver } from './limits/meter.js';
import { socketHooks } from './socket-hooks.js';
import type { Sockets } from './sockets.js';

const withholding: ApolloServerPlugin = {
  requestDidStart: () =>
    Promise.resolve({
      willSendResponse({ response: { body } }) {
        if (body.kind === 'single') body.singleResult = withheldIfOver(body.singleResult);
        return Promise.resolve();
      },
    }),
};

export function graphqlOptions(gate: Gate, { server }: Sockets, orphanedTypes: Type[]): ApolloDriverConfig {
  const { campaigns, queries } = gate;
  return {
    path: GRAPHQL_PATH,
    autoSchemaFile: true,
    // Not before the requests under way have been answered.
    stopOnApplicationShutdown: true,
    sortSchema: true,
    // Apollo validates the schema as it starts.
    buildSchemaOptions: { orphanedTypes, skipCheck: true },
    transformSchema: (schema) => queries.guard(schema),
    introspection: true,
    graphiql: false,
    // No cookie is read, and a write needs a body of JSON, so another site's page can't forge a request.
    csrfPrevention: false,
    // A query that is sent as its hash would not pass the check of its cost.
    persistedQueries: false,
    includeStacktraceInErrorResponses: false,
    autoTransformHttpErrors: false,
    plugins: [ApolloServerPluginCacheControlDisabled(), withholding],
    subscriptions: { 'graphql-ws': { server, ...socketHooks(gate) } },
    context: (source: unknown, _id?: unknown, operation?: unknown): GraphqlContext => ({
      apiRequest: new ApiRequest(campaigns, headersOf(source, operation), { connection: connectionOf(source) }),
    }),
    formatError: errorFormatter(campaigns.host.report),
  };
}
