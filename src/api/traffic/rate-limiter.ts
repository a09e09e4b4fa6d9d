import fastifyRateLimit, { type FastifyRateLimitStore } from '@fastify/rate-limit';
import { fastify, type FastifyReply, type FastifyRequest } from 'fastify';
import { ApiRequest } from '../../campaigns/operations/api-request.js';
import { ticketIn } from '../rest/rest-request.js';
import type { Gate } from './gate.js';
import { MINUTE_MS } from './rates.js';

export const RATE_HEADERS = ['RateLimit-Limit', 'RateLimit-Remaining', 'RateLimit-Reset'];

/** Counts a request, tells the caller how many are left, and rejects if it is over the limit. */
type RateLimiter = (request: FastifyRequest, reply: FastifyReply) => Promise<unknown>;

export async function rateLimiter({ campaigns, rates }: Gate): Promise<RateLimiter> {
  const max = campaigns.host.limits.get('rateLimit');
  if (max === 0) return () => Promise.resolve();

  /** The counts are those of `Rates`, which operations on a WebSocket add to. */
  class SharedCounts implements FastifyRateLimitStore {
    incr(...[caller, done]: Parameters<FastifyRateLimitStore['incr']>): void {
      const { requests, leftMs } = rates.tally(caller);
      done(null, { current: requests, ttl: leftMs });
    }

    child(): this {
      return this;
    }
  }

  // The plug-in takes one set of options for each server, and that of an app that embeds Annals may have its own.
  const apart = fastify();
  await apart.register(fastifyRateLimit, {
    max,
    timeWindow: MINUTE_MS,
    enableDraftSpec: true,
    store: SharedCounts,
    keyGenerator: (request) =>
      rates.callerOf(new ApiRequest(campaigns, request.headers, { ticket: ticketIn(request) }), request.ip),
    errorResponseBuilder: (_request, { ttl }) => rates.refusal(ttl),
  });
  return apart.rateLimit().bind(apart);
}
