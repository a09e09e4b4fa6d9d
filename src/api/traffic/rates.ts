import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Campaigns } from '../../campaigns/campaigns.js';
import type { ApiRequest } from '../../campaigns/operations/api-request.js';
import { overLimit, ServiceError } from '../../engine/errors.js';

export const MINUTE_MS = 60_000;
const MOST_CALLERS = 100_000;

/** A caller's minute, which begins with their first request. */
interface Minute {
  readonly endsAt: number;
  requests: number;
}

/** Counts requests for each member, and for each address without a valid token. */
@Injectable()
export class Rates {
  private readonly minutes = new LRUCache<string, Minute>({ max: MOST_CALLERS });

  constructor(private readonly campaigns: Campaigns) {}

  /** Refuses an operation on a WebSocket that is over the limit. */
  async count(request: ApiRequest, address: string | undefined): Promise<void> {
    const limit = this.campaigns.host.limits.get('rateLimit');
    if (limit === 0) return;
    const { requests, leftMs } = this.tally(await this.callerOf(request, address));
    if (requests > limit) throw this.refusal(leftMs);
  }

  async callerOf(request: ApiRequest, address: string | undefined): Promise<string> {
    return (await this.holderOf(request)) ?? `address ${address ?? ''}`;
  }

  /** Adds a request to a caller's minute. */
  tally(caller: string): { requests: number; leftMs: number } {
    const now = this.campaigns.host.now().getTime();
    const minute = this.minuteOf(caller) ?? { endsAt: now + MINUTE_MS, requests: 0 };
    this.minutes.set(caller, minute);
    return { requests: ++minute.requests, leftMs: minute.endsAt - now };
  }

  refusal(leftMs: number): ServiceError {
    return overLimit('TOO_MANY_REQUESTS', this.campaigns.host.limits, 'rateLimit', 'That is too many requests.', {
      retryAfterSeconds: Math.ceil(leftMs / 1000),
    });
  }

  /** A minute ends early if the clock is set back, so that nobody waits for longer than one. */
  private minuteOf(caller: string): Minute | undefined {
    const minute = this.minutes.get(caller);
    const left = (minute?.endsAt ?? 0) - this.campaigns.host.now().getTime();
    return left > 0 && left <= MINUTE_MS ? minute : undefined;
  }

  /**
   * A token is checked before it is counted, so making tokens up gains nothing, and nor does adding them. Read-only
   * tokens have a count apart, so that those who follow a member's share link can't use up the member's own.
   */
  private async holderOf(request: ApiRequest): Promise<string | undefined> {
    try {
      const { campaign, member, token } = await this.campaigns.lastKnownAccess((await request.holder()).token);
      return `${campaign.id} ${member.id} ${token.readOnly ? 'reading' : 'writing'}`;
    } catch (error) {
      if (error instanceof ServiceError) return undefined;
      throw error;
    }
  }
}
