import { ApolloServerPluginCacheControlDisabled } from '@apollo/server/plugin/disabled';
import type { ApolloDriverConfig } from '@nestjs/apollo';
import type { IncomingHttpHeaders } from 'node:http';
import type { Campaigns } from '../../campaigns/campaigns.js';
import { isRecord } from '../../rules/shapes.js';
import { Visit } from '../visit.js';
import type { GraphqlContext } from './context.js';
import { errorFormatter } from './errors.js';
import { orphanedTypes } from './output-types.js';

/** A browser can't set headers on a WebSocket, so there they are the connection's parameters. */
function headersOf(source: unknown): IncomingHttpHeaders {
  if (!isRecord(source)) return {};
  const upgrade = isRecord(source.extra) ? headersOf(source.extra.request) : {};
  const given = source.headers ?? source.connectionParams;
  const entries = Object.entries(isRecord(given) ? given : {}).flatMap(([name, value]) =>
    typeof value === 'string' ? [[name.toLowerCase(), value] as const] : [],
  );
  return { ...upgrade, ...Object.fromEntries(entries) };
}

export function graphqlOptions(campaigns: Campaigns): ApolloDriverConfig {
  return {
    autoSchemaFile: true,
    sortSchema: true,
    buildSchemaOptions: { orphanedTypes: orphanedTypes() },
    introspection: true,
    graphiql: false,
    includeStacktraceInErrorResponses: false,
    autoTransformHttpErrors: false,
    plugins: [ApolloServerPluginCacheControlDisabled()],
    subscriptions: { 'graphql-ws': true },
    context: (source: unknown): GraphqlContext => ({ visit: new Visit(campaigns, headersOf(source)) }),
    formatError: errorFormatter((error) => {
      campaigns.host.report(error);
    }),
  };
}
