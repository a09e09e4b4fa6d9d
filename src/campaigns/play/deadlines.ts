import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { Deadline } from '../../engine/fights.js';
import { Host } from '../host.js';
import { knownError } from '../known-error.js';
import type { Aggregate } from '../log/aggregate.js';
import { isAbandoned } from '../log/attendance.js';
import { type CacheObserver, CampaignCache } from '../log/cache.js';
import type { Campaign } from '../log/campaign.js';
import { writeAsService } from '../log/write.js';
import { entryFor } from './commands.js';

const RETRY_MS = 5000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

function nextDeadline({
  game,
  history,
  deadlinesRunFrom,
  unattended,
  secret,
}: Aggregate): (Deadline & { dueAt: number }) | undefined {
  // A copy that is still being filled has no secret yet.
  if (secret === undefined) return undefined;
  const restart = deadlinesRunFrom === undefined ? 0 : Date.parse(deadlinesRunFrom);
  return (game.fights?.deadlines(history.timeline.state) ?? [])
    .filter((deadline) => !isAbandoned(unattended, deadline))
    .map((deadline) => ({
      ...deadline,
      dueAt: Math.max(Date.parse(deadline.waitingSince), restart) + 1000 * deadline.seconds,
    }))
    .sort((a, b) => a.dueAt - b.dueAt)[0];
}

/**
 * Gives the commands that fall due. Each instance that knows of a deadline tries; the expected revision lets one
 * succeed, and the others then find that it is no longer due.
 */
@Injectable()
export class Deadlines implements CacheObserver, OnModuleInit, OnModuleDestroy {
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private isStopped = false;

  constructor(
    private readonly host: Host,
    private readonly cache: CampaignCache,
  ) {}

  onModuleInit(): void {
    this.cache.observe(this);
  }

  /** The first step of a shutdown, so that nobody is timed out who can no longer reach the service. */
  onModuleDestroy(): void {
    this.isStopped = true;
    for (const timer of this.timers.values()) clearTimeout(timer);
  }

  /** A campaign that can't be written to just now can still be read. */
  onLoad(campaign: Campaign): Promise<void> {
    return this.enforce(campaign).catch(this.host.report);
  }

  onAdvance({ id, aggregate }: Campaign): void {
    const dueAt = nextDeadline(aggregate)?.dueAt;
    this.schedule(id, dueAt === undefined ? undefined : dueAt - this.host.now().getTime());
  }

  /** Gives whatever is due now. A campaign that was out of memory meets its deadlines as it loads. */
  private async enforce(campaign: Campaign): Promise<void> {
    const isDue = (aggregate: Aggregate): boolean =>
      (nextDeadline(aggregate)?.dueAt ?? Infinity) <= this.host.now().getTime();
    while (!this.isStopped && isDue(campaign.aggregate)) {
      await writeAsService(campaign, (base, stamp) => {
        const deadline = isDue(base) ? nextDeadline(base) : undefined;
        return deadline && { fact: { type: 'Played', entry: entryFor(base, undefined, deadline.command, stamp) } };
      });
    }
    this.onAdvance(campaign);
  }

  private schedule(id: string, delayMs: number | undefined): void {
    clearTimeout(this.timers.get(id));
    this.timers.delete(id);
    if (delayMs === undefined || this.isStopped) return;
    const timer = setTimeout(() => void this.wake(id), Math.min(Math.max(delayMs, 0), LONGEST_TIMER_MS));
    this.timers.set(id, timer.unref());
  }

  private async wake(id: string): Promise<void> {
    this.timers.delete(id);
    try {
      await this.enforce(await this.cache.open(id));
    } catch (error) {
      const { code } = knownError(error) ?? {};
      if (code === 'STORE_UNAVAILABLE' || code === 'TOO_MANY_REQUESTS') this.schedule(id, RETRY_MS);
      else if (code !== 'UNAUTHENTICATED') this.host.report(error);
    }
  }
}
