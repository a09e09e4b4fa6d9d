import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Host } from '../../campaigns/host.js';
import { invalid, messageOf } from '../../engine/errors.js';
import { sendProblem } from './problem.filter.js';
import type { IsOwn } from './rest-request.js';

export const IMPORT_PATH = '/v1/campaigns/import';
export const NDJSON = 'application/x-ndjson';

const utf8 = new TextDecoder('utf-8', { fatal: true });

function parseJson(body: Buffer): unknown {
  try {
    return JSON.parse(utf8.decode(body));
  } catch (error) {
    throw invalid(
      error instanceof SyntaxError
        ? `The body is not JSON: ${messageOf(error).toWellFormed()}.`
        : 'The body is not UTF-8.',
    );
  }
}

const [BYTES, STREAM] = ['application/x-annals-bytes', 'application/x-annals-stream'];
const JSON_TYPE = /^application\/json\s*(;|$)/i;

/**
 * JSON is parsed, an import is left as a stream, and anything else is handed on as bytes. Fastify picks a parser by the
 * content type alone, and those of the usual types may be another app's, so a request is relabelled while it is read.
 */
export function useBodyParsers(fastify: FastifyInstance, host: Host, isOwn: IsOwn): void {
  const labels = new WeakMap<FastifyRequest, string | undefined>();
  const bodyLimit = host.limits.get('bodyBytes');
  fastify.addContentTypeParser<Buffer>(BYTES, { parseAs: 'buffer', bodyLimit }, (_request, body, done) => {
    done(null, body.length > 0 ? body : undefined);
  });
  fastify.addContentTypeParser(STREAM, (_request, _stream, done) => {
    done(null);
  });

  fastify.addHook('preParsing', (request, _reply, _body, done) => {
    if (request.method !== 'GET' && isOwn(request)) {
      labels.set(request, request.headers['content-type']);
      request.headers['content-type'] = request.routeOptions.url?.endsWith(IMPORT_PATH) ? STREAM : BYTES;
    }
    done();
  });

  fastify.addHook('preValidation', (request, reply, done) => {
    const label = labels.get(request);
    try {
      if (labels.has(request)) request.headers['content-type'] = label;
      if (JSON_TYPE.test(label ?? '') && Buffer.isBuffer(request.body)) request.body = parseJson(request.body);
    } catch (error) {
      sendProblem(host, error, reply);
      return;
    }
    done();
  });
}
