import type { Server } from 'node:http';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyAdapter } from '@nestjs/platform-fastify';
import { Monitor } from '../../campaigns/monitor.js';
import { Limits } from '../../engine/limits.js';
import { Sockets } from '../graphql/sockets.js';
import { Traffic } from './traffic.js';

/** At a shutdown, takes no more connections and lets the requests under way finish. */
@Injectable()
export class Drain implements BeforeApplicationShutdown {
  constructor(
    private readonly http: HttpAdapterHost<FastifyAdapter>,
    private readonly traffic: Traffic,
    private readonly sockets: Sockets,
    private readonly limits: Limits,
    private readonly monitor: Monitor,
  ) {}

  async beforeApplicationShutdown(): Promise<void> {
    const { traffic, monitor } = this;
    this.http.httpAdapter.getHttpServer<Server>().close();
    await traffic.drain(this.limits.get('drainMs'));
    if (traffic.underWay > 0) monitor.logger.warn({ requests: traffic.underWay, limit: 'drainMs' }, 'gave up waiting');
    // The pause lets the last answers on sockets be written.
    await nextTurn();
    this.sockets.closeAll();
  }
}
