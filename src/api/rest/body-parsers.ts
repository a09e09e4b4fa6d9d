import type { FastifyInstance } from 'fastify';
import { invalid, messageOf } from '../../engine/errors.js';

export const IMPORT_PATH = '/v1/campaigns/import';
export const NDJSON = 'application/x-ndjson';

const utf8 = new TextDecoder('utf-8', { fatal: true });

function parseJson(body: Buffer): unknown {
  if (body.length === 0) return undefined;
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

/** JSON is parsed, an import is left as a stream, and anything else is handed on as bytes. */
export function useBodyParsers(fastify: FastifyInstance): void {
  const STREAM = 'application/x-annals-stream';
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser<Buffer>('application/json', { parseAs: 'buffer' }, (_request: unknown, body: Buffer) =>
    Promise.resolve(body).then(parseJson),
  );
  fastify.addContentTypeParser<Buffer>('*', { parseAs: 'buffer' }, (_request, body, done) => {
    done(null, body.length > 0 ? body : undefined);
  });
  fastify.addContentTypeParser(STREAM, (_request, _stream, done) => {
    done(null);
  });
  // Tools label a file of NDJSON in many ways, and an import must stream under all of them.
  fastify.addHook('onRequest', (request, _reply, done) => {
    if (request.routeOptions.url === IMPORT_PATH) request.headers['content-type'] = STREAM;
    done();
  });
}
