import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Campaigns } from '../../campaigns/campaigns.js';
import { ServiceError } from '../../engine/errors.js';
import { isRecord } from '../../engine/shapes.js';
import { ERRORS, tell } from '../errors.js';
import { methodsInstead } from '../rest/methods.js';
import { sendProblem } from '../rest/problem.filter.js';
import type { IsOwn } from '../rest/rest-request.js';
import { type Gate, GRAPHQL_PATH } from './gate.js';
import { rateLimiter } from './rate-limiter.js';

/** The status that is recorded for a request whose client did not wait for the answer, as in nginx. */
const CLIENT_LEFT = 499;

/** Health checks and pages are free. The APIs count, and so does an address that matches no route. */
const isCounted = (route: string | undefined): boolean =>
  route === undefined || /\/(v1\/|graphql$|metrics$|openapi\.json$)/.test(route);

/** In the form of the API that was asked. */
function refuse({ host }: Campaigns, error: unknown, reply: FastifyReply): void {
  if (reply.request.routeOptions.url !== GRAPHQL_PATH) {
    sendProblem(host, error, reply);
    return;
  }
  const { code, message, details } = tell(error, host.report);
  if (details.retryAfterSeconds !== undefined) reply.header('Retry-After', details.retryAfterSeconds);
  reply.status(ERRORS[code].status).send({ errors: [{ message, extensions: { code, ...details } }] });
}

/** What is malformed here is left for Apollo to refuse. */
function operationIn({ method, body, query }: FastifyRequest): unknown {
  if (method === 'POST') return body;
  if (!isRecord(query) || typeof query.variables !== 'string') return query;
  try {
    const variables: unknown = JSON.parse(query.variables);
    return { ...query, variables };
  } catch {
    return query;
  }
}

export async function useGate(fastify: FastifyInstance, gate: Gate, isOwn: IsOwn): Promise<void> {
  const { campaigns, queries, traffic } = gate;
  const limitRate = await rateLimiter(gate);

  fastify.addHook('onRequest', (request, { raw }, done) => {
    const {
      method,
      routeOptions: { url: route = 'none' },
    } = request;
    if (traffic.isDraining) raw.setHeader('Connection', 'close');
    // A feed never ends by itself, so it is neither timed nor waited for.
    if (isOwn(request) && !route.endsWith('/feed')) {
      const end = traffic.begin();
      raw.once('close', () => {
        end({ method, route, status: raw.writableEnded ? raw.statusCode : CLIENT_LEFT });
      });
    }
    done();
  });

  // After the CORS headers are set, so that a page can read its refusal, and before the body is read.
  fastify.addHook('preParsing', (request, reply, _body, done) => {
    if (!isOwn(request) || !isCounted(request.routeOptions.url)) {
      done();
      return;
    }
    limitRate(request, reply).then(
      () => {
        done();
      },
      (error: unknown) => {
        refuse(campaigns, error, reply);
      },
    );
  });

  fastify.addHook('preParsing', (request, reply, _body, done) => {
    const allowed = isOwn(request) ? methodsInstead(request).join(', ') : '';
    if (allowed === '') {
      done();
      return;
    }
    const refusal = new ServiceError('METHOD_NOT_ALLOWED', `This address takes ${allowed}, and not ${request.method}.`);
    refuse(campaigns, refusal, reply.header('Allow', allowed));
  });

  fastify.addHook('preHandler', (request, reply, done) => {
    const refusal = request.routeOptions.url === GRAPHQL_PATH && queries.refusalOf(operationIn(request));
    if (refusal) refuse(campaigns, refusal, reply);
    else done();
  });
}
