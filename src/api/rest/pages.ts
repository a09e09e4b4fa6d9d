import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fastifyStatic } from '@fastify/static';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { executeSync, getIntrospectionQuery, parse } from 'graphql';
import { consolePolicy, explorerPolicy, type Policy } from './security-headers.js';

/** The same folder whether this runs from `src` or from `dist`. */
const FOLDER = fileURLToPath(new URL('../../../dist/console/', import.meta.url));

/** A file's date and size, of which its ETag is made, can be the same in two releases. */
const FILES = { preCompressed: true, etag: false, lastModified: false, acceptRanges: false };

/** The console draws its forms from the inputs, so only they need their descriptions. */
const INTROSPECTION = getIntrospectionQuery({ descriptions: false, oneOf: true }).replace(
  'inputFields {',
  'description inputFields { description',
);

function sendPage(reply: FastifyReply, file: string, policy: Policy): FastifyReply {
  policy(reply);
  return reply.header('Cache-Control', 'no-cache').sendFile(file, FOLDER, { cacheControl: false });
}

/** The console and the explorer. */
@Injectable()
export class Pages implements OnModuleInit {
  private explorerPolicy: Promise<Policy> | undefined;
  private introspection: string | undefined;

  constructor(
    private readonly http: HttpAdapterHost,
    private readonly graphql: GraphQLSchemaHost,
  ) {}

  /** In a scope of their own, so that a host app may serve its own files with the same plugin. */
  onModuleInit(): void {
    this.http.httpAdapter.getInstance<FastifyInstance>().register(async (scope) => {
      scope.addHook('onRoute', (route) => {
        route.config = Object.assign({ isAnnals: true }, route.config);
      });
      // Each asset gets a route, so no other name reaches the disk. Its name changes with its content.
      await scope.register(fastifyStatic, {
        ...FILES,
        root: join(FOLDER, 'assets'),
        prefix: '/assets/',
        wildcard: false,
        globIgnore: ['*.gz'],
        maxAge: '365d',
        immutable: true,
      });
      scope.get('/', (_request, reply) => sendPage(reply, 'index.html', consolePolicy));
      // It depends on the games that are served, so it can't be built. As a page's file it is made once, and revalidated.
      scope.get('/assets/schema.json', (_request, reply) => {
        this.introspection ??= JSON.stringify(
          executeSync({ schema: this.graphql.schema, document: parse(INTROSPECTION) }).data,
        );
        return reply.type('application/json').send(this.introspection);
      });
      scope.get('/explorer', async (_request, reply) => {
        this.explorerPolicy ??= readFile(join(FOLDER, 'explorer.html'), 'utf8').then(explorerPolicy);
        return sendPage(reply, 'explorer.html', await this.explorerPolicy);
      });
    });
  }
}
