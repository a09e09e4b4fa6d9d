import type { FastifyInstance, FastifyRequest } from 'fastify';
import { holdsToken } from '../../campaigns/members/tokens.js';
import { ACT_AS_HEADER, VIEW_HEADER } from '../../campaigns/operations/api-request.js';
import type { IsOwn } from './rest-request.js';

/** What makes one address give different answers. GraphQL picks its media type by `Accept`. */
const VARY = ['Authorization', ACT_AS_HEADER, VIEW_HEADER, 'Accept', 'accept-encoding'];

const isRead = ({ method }: FastifyRequest): boolean => method === 'GET' || method === 'HEAD';

/** Says which answers may be kept and compressed. Fastify's plug-ins do the rest, whether ours or another app's. */
export function useCacheHeaders(server: FastifyInstance, isOwn: IsOwn): void {
  server.addHook('onRequest', (request, _reply, done) => {
    // A write has been done by the time that its answer is compared.
    if (isOwn(request) && !isRead(request)) delete request.headers['if-none-match'];
    done();
  });

  server.addHook('onSend', (request, reply, payload, done) => {
    // The console's files say for themselves how long they keep.
    if (isOwn(request) && !reply.hasHeader('Cache-Control')) {
      // Found in the text, so that no new route or GraphQL alias can be missed.
      const hasToken = typeof payload === 'string' && holdsToken(payload);
      // Its compressed size would tell how much of the token some text beside it had guessed.
      if (hasToken) request.headers['x-no-compression'] = 'token';

      if (isRead(request) && reply.statusCode < 400 && !hasToken) {
        reply.header('Cache-Control', 'private, no-cache');
        reply.header('Vary', [reply.getHeader('Vary') ?? [], VARY].flat().join(', '));
      } else reply.header('Cache-Control', 'no-store').removeHeader('ETag');
    }
    done();
  });

  // The plug-in gives a 304 an empty body that is labelled as JSON, which a client would try to parse.
  server.addHook('onSend', (request, reply, payload, done) => {
    const isUnchanged = isOwn(request) && reply.statusCode === 304;
    if (isUnchanged) reply.removeHeader('Content-Type');
    // Fastify drops a HEAD's body itself, and fails on a null.
    done(null, isUnchanged && request.method === 'GET' ? null : payload);
  });
}
