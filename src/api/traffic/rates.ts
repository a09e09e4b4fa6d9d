import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Campaigns } from '../../campaigns/campaigns.js';
import { parseToken } from '../../campaigns/members/tokens.js';
import { overLimit, ServiceError } from '../../engine/errors.js';

const MINUTE_MS = 60_000;
const MOST_CALLERS = 100_000;

/** A caller's minute, which begins with their first request. */
interface Minute {
  readonly endsAt: number;
  requests: number;
}

/** Counts requests for each token, and for each address without a valid one. */
@Injectable()
export class Rates {
  private readonly minutes = new LRUCache<string, Minute>({ max: MOST_CALLERS });

  constructor(private readonly campaigns: Campaigns) {}

  /** Refuses a request that is over the limit. */
  async count(bearer: string | undefined, address: string | undefined): Promise<void> {
    const { host } = this.campaigns;
    const limit = host.limits.get('rateLimit');
    if (limit === 0) return;
    const caller = (await this.holderOf(bearer)) ?? `address ${address ?? ''}`;
    const now = host.now().getTime();
    const minute = this.minuteOf(caller) ?? { endsAt: now + MINUTE_MS, requests: 0 };
    this.minutes.set(caller, minute);
    if (++minute.requests <= limit) return;
    const retryAfterSeconds = Math.ceil((minute.endsAt - now) / 1000);
    throw overLimit('TOO_MANY_REQUESTS', host.limits, 'rateLimit', 'That is too many requests.', { retryAfterSeconds });
  }

  /** A minute ends early if the clock is set back, so that nobody waits for longer than one. */
  private minuteOf(caller: string): Minute | undefined {
    const minute = this.minutes.get(caller);
    const left = (minute?.endsAt ?? 0) - this.campaigns.host.now().getTime();
    return left > 0 && left <= MINUTE_MS ? minute : undefined;
  }

  /** A token is checked before it is given a minute of its own, so making tokens up gains nothing. */
  private async holderOf(bearer: string | undefined): Promise<string | undefined> {
    const token = parseToken('annals', bearer);
    if (!token) return undefined;
    try {
      if (!this.minuteOf(token.hash)) await this.campaigns.access({ token });
      return token.hash;
    } catch (error) {
      if (error instanceof ServiceError) return undefined;
      throw error;
    }
  }
}
