import { IncomingMessage } from 'node:http';
import { execute, type ExecutionArgs, type ExecutionResult, GraphQLError, parse } from 'graphql';
import type { ServerOptions } from 'graphql-ws';
import { knownError } from '../../campaigns/known-error.js';
import { ApiRequest } from '../../campaigns/operations/api-request.js';
import { isRecord } from '../../engine/shapes.js';
import { type Gate, GRAPHQL_PATH } from '../traffic/gate.js';
import { headersOf } from './headers.js';
import { isMeterLimit } from './limits/meter.js';

type Hooks = Pick<ServerOptions, 'onSubscribe' | 'onNext' | 'execute'>;

const addressOf = (extra: unknown): string | undefined =>
  isRecord(extra) && extra.request instanceof IncomingMessage ? extra.request.socket.remoteAddress : undefined;

const asGraphqlError = (error: unknown): GraphQLError =>
  error instanceof GraphQLError
    ? error
    : new GraphQLError('Refused', { originalError: error instanceof Error ? error : undefined });

/** An operation on a WebSocket passes the same gate as a request over HTTP. */
export function socketHooks({ campaigns, rates, queries, traffic }: Gate): Hooks {
  return {
    async onSubscribe(connection, _id, operation) {
      try {
        await rates.count(new ApiRequest(campaigns, headersOf(connection, operation)), addressOf(connection.extra));
        const refusal = queries.refusalOf(operation);
        if (refusal) return [asGraphqlError(refusal)];
        // Left to graphql-ws, a syntax error would close the socket, and print the query.
        parse(operation.query);
        return undefined;
      } catch (error) {
        return [asGraphqlError(error)];
      }
    },

    async execute(args: ExecutionArgs): Promise<ExecutionResult> {
      const end = traffic.begin();
      try {
        return await execute(args);
      } finally {
        end({ method: 'WS', route: GRAPHQL_PATH, status: 200 });
      }
    },

    /** As over HTTP, an answer that the meter stopped is withheld. */
    onNext(_connection, _id, _operation, _args, { errors = [] }) {
      const over = errors
        .map(({ originalError }) => knownError(originalError))
        .find((error) => isMeterLimit(error?.details.limit, error?.code));
      return (
        over && { data: null, errors: [{ message: over.message, extensions: { code: over.code, ...over.details } }] }
      );
    },
  };
}
