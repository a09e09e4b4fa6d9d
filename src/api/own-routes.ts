import { Injectable, type OnModuleInit, type Type } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { RouteConfig } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { prototypeOf } from './named.js';
import { useBodyParsers } from './rest/body-parsers.js';
import { useCacheHeaders } from './rest/caching.js';
import { useSecurityHeaders } from './rest/security-headers.js';
import { Gate, GRAPHQL_PATH } from './traffic/gate.js';
import { useGate } from './traffic/http-gate.js';

/** Marks a controller's routes as Annals' own. */
export function own(controller: Type<object>): Type {
  const prototype = prototypeOf(controller);
  for (const [name, method] of Object.entries(Object.getOwnPropertyDescriptors(prototype)))
    if (name !== 'constructor') RouteConfig({ isAnnals: true })(prototype, name, method);
  return controller;
}

/** Puts Annals' hooks on the server. That may be someone else's, whose routes they leave alone. */
@Injectable()
export class OwnRoutes implements OnModuleInit {
  /** With a server to itself, Annals also answers for the addresses that match no route. */
  isAlone = false;

  constructor(
    private readonly http: HttpAdapterHost,
    private readonly gate: Gate,
  ) {}

  async onModuleInit(): Promise<void> {
    const { httpAdapter } = this.http;
    if (httpAdapter.getType() !== 'fastify')
      throw new Error(
        'Annals needs Fastify. Create the app with `new FastifyAdapter()`, from @nestjs/platform-fastify.',
      );
    const fastify = httpAdapter.getInstance<FastifyInstance>();
    const isOwn = ({ routeOptions: { url, config } }: FastifyRequest): boolean =>
      this.isAlone || url === GRAPHQL_PATH || 'isAnnals' in config;
    useSecurityHeaders(fastify, isOwn);
    useCacheHeaders(fastify, isOwn);
    await useGate(fastify, this.gate, isOwn);
    useBodyParsers(fastify, this.gate.campaigns.host, isOwn);
  }
}
