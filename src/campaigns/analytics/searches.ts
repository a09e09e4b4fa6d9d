import { Injectable } from '@nestjs/common';
import PQueue from 'p-queue';
import type { Campaign } from '../log/campaign.js';

/** Work that holds its positions in memory, so that only so much of it can run at once. */
@Injectable()
export class Searches {
  private readonly running = new PQueue({ concurrency: 2 });
  /** A campaign's searches wait for each other first, so that it can't keep other campaigns waiting behind them all. */
  private readonly queues = new WeakMap<Campaign, PQueue>();

  run<Answer>(campaign: Campaign, work: () => Promise<Answer>): Promise<Answer> {
    const own = this.queues.get(campaign) ?? new PQueue({ concurrency: 1 });
    this.queues.set(campaign, own);
    const options = { throwOnTimeout: true } as const;
    return own.add(() => this.running.add(work, options), options);
  }
}
