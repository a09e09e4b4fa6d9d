import { Controller, Get, Param, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { found } from '../../engine/commands/found.js';
import { loadAssets, loadConsole, loadExplorer, type StaticFile } from './static-files.js';

/** Unless it is named only to be turned down, with a quality of 0. */
const TAKES_GZIP = /\bgzip\b(?!;\s*q=0(\.0*)?\s*(,|$))/;

function send(reply: FastifyReply, { headers, plain, gzipped }: StaticFile): void {
  reply.headers(headers);
  if (TAKES_GZIP.test(String(reply.request.headers['accept-encoding'])))
    reply.header('Content-Encoding', 'gzip').send(gzipped);
  else reply.send(plain);
}

@Controller()
export class PagesController {
  private readonly loaded: {
    console?: Promise<StaticFile>;
    assets?: Promise<ReadonlyMap<string, StaticFile>>;
    explorer?: Promise<StaticFile>;
  } = {};

  @Get('/')
  async console(@Res() reply: FastifyReply): Promise<void> {
    send(reply, await (this.loaded.console ??= loadConsole()));
  }

  @Get('/assets/:name')
  async asset(@Res() reply: FastifyReply, @Param('name') name: string): Promise<void> {
    const assets = await (this.loaded.assets ??= loadAssets());
    send(reply, found(assets.get(name), 'file', name));
  }

  @Get('/explorer')
  async explorer(@Res() reply: FastifyReply): Promise<void> {
    send(reply, await (this.loaded.explorer ??= loadExplorer()));
  }
}
