import { Readable } from 'node:stream';
import { StreamableFile } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Host } from '../../campaigns/host.js';
import { tell } from '../errors.js';
import { hasClientLeft } from './problem.filter.js';

interface Download {
  readonly name: string;
  readonly type: string;
  readonly chunks: AsyncIterable<string>;
}

/** A file that is made while it is sent. */
export function download(host: Host, reply: FastifyReply, { name, type, chunks }: Download): StreamableFile {
  const body = Readable.from(chunks, { objectMode: false }).once('error', (error) => {
    // Before the first byte, a problem is sent instead, which is no file to save.
    if (!reply.raw.headersSent && !reply.raw.destroyed) {
      reply.removeHeader('Content-Disposition').removeHeader('Content-Encoding').removeHeader('Cache-Control');
      return;
    }
    // After it, Fastify drops the connection, so that a part can't pass for the whole, but tells nobody why.
    if (!hasClientLeft(error)) tell(error, host.report);
  });
  return new StreamableFile(body, { type, disposition: `attachment; filename="${name}"` });
}
