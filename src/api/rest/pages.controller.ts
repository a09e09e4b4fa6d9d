import { Controller, Get, Header, Param, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { found } from '../found.js';
import { loadConsoleFiles, type ConsoleFile } from './console-files.js';
import { CONSOLE_POLICY, EXPLORER_POLICY } from './security-headers.js';

const FIRST_QUERY = `# Put {"Authorization": "Bearer YOUR_TOKEN"} under Headers, below.
# To get a token, run this first:
#   mutation { createCampaign(input: {name: "Mine", ruleset: DICELESS}) { token } }
{
  campaign {
    name
    timeline(last: 10) { nodes { id text } }
  }
}
`;

@Controller()
export class PagesController {
  private files: ReadonlyMap<string, ConsoleFile> | undefined;

  @Get('/')
  @Header('Content-Security-Policy', CONSOLE_POLICY)
  console(@Res() reply: FastifyReply): Promise<void> {
    return this.send(reply, 'index.html', 'no-cache');
  }

  /** An asset's name changes with its content. */
  @Get('/assets/:name')
  asset(@Res() reply: FastifyReply, @Param('name') name: string): Promise<void> {
    return this.send(reply, `assets/${name}`, 'public, max-age=31536000, immutable');
  }

  /** GraphiQL. The page holds all that it needs, so it works offline, and is so large that it is loaded only on demand. */
  @Get('/explorer')
  @Header('Content-Type', 'text/html; charset=utf-8')
  @Header('Content-Security-Policy', EXPLORER_POLICY)
  async explorer(): Promise<string> {
    const { renderGraphiQL } = await import('@graphql-yoga/render-graphiql');
    return renderGraphiQL({
      title: 'Annals',
      endpoint: '/graphql',
      defaultQuery: FIRST_QUERY,
      subscriptionsProtocol: 'WS',
    });
  }

  private async send(reply: FastifyReply, path: string, caching: string): Promise<void> {
    this.files ??= await loadConsoleFiles();
    const { type, plain, gzipped } = found(this.files.get(path), 'file', path);
    const takesGzip = /\bgzip\b(?!;\s*q=0(\.0*)?\s*(,|$))/.test(String(reply.request.headers['accept-encoding']));
    reply.type(type).headers({ 'Cache-Control': caching, Vary: 'Accept-Encoding' });
    await (takesGzip ? reply.header('Content-Encoding', 'gzip').send(gzipped) : reply.send(plain));
  }
}
