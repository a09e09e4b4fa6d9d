import { setImmediate as nextTurn } from 'node:timers/promises';
import PQueue from 'p-queue';
import type { Limits } from '../../engine/limits.js';
import type { Campaign } from '../log/campaign.js';
import type { Snapshots } from './snapshots.js';

/** A snapshot costs in step with a campaign's length, so the longer it is, the more may follow one. */
const DUE_SHARE = 1 / 100;
/** A campaign that is never quiet gets one all the same, once it is so many times due. */
const OVERDUE = 50;
const QUIET_MS = 2000;
/** A campaign that waits for its snapshot stays in memory, outside the cache's budget. */
const MOST_EVICTED_WAITING = 2;

/** When snapshots are taken: one at a time, off the path of any request, and if possible while the table is quiet. */
export class SnapshotSchedule {
  private readonly queue = new PQueue({ concurrency: 1 });
  private readonly awaitingQuiet = new Map<Campaign, NodeJS.Timeout>();
  private readonly queued = new Set<Campaign>();
  private isStopped = false;

  constructor(
    private readonly snapshots: Snapshots,
    private readonly limits: Limits,
    private readonly isHeld: (campaign: Campaign) => boolean,
  ) {}

  /** For a campaign in the cache, whenever it has changed. */
  consider(campaign: Campaign): void {
    const due = Math.max(this.limits.get('snapshotRecords'), campaign.aggregate.revision * DUE_SHARE);
    if (campaign.unsaved < due || this.isStopped || this.queued.has(campaign) || !this.snapshots.canTake(campaign))
      return;
    if (campaign.unsaved >= OVERDUE * due) this.enqueue(campaign);
    else if (!this.awaitingQuiet.get(campaign)?.refresh())
      this.awaitingQuiet.set(campaign, setTimeout(this.enqueue, QUIET_MS, campaign).unref());
  }

  /** For one that has made room for others. */
  release(campaign: Campaign): void {
    if (!this.awaitingQuiet.has(campaign)) return;
    if (this.queue.size < MOST_EVICTED_WAITING) this.enqueue(campaign);
    else this.forget(campaign);
  }

  /** For one that is not to be kept. */
  forget(campaign: Campaign): void {
    clearTimeout(this.awaitingQuiet.get(campaign));
    this.awaitingQuiet.delete(campaign);
    this.queued.delete(campaign);
  }

  /** In its turn, so that none that is being written comes after. */
  discard(id: string): Promise<void> {
    for (const campaign of this.queued) if (campaign.id === id) this.forget(campaign);
    return this.queue.add(() => this.snapshots.discard(id), { priority: 1 });
  }

  /** Takes those that are due without waiting for quiet. */
  async flush(): Promise<void> {
    for (const campaign of this.awaitingQuiet.keys()) this.enqueue(campaign);
    await this.queue.onIdle();
  }

  /** Flushes, but gives up on those that are not ready within the time of one call to the store. */
  async stop(): Promise<void> {
    this.isStopped = true;
    const timer = setTimeout(() => {
      this.queued.clear();
    }, this.limits.get('storeCallMs'));
    await this.flush();
    clearTimeout(timer);
  }

  private readonly enqueue = (campaign: Campaign): void => {
    this.forget(campaign);
    this.queued.add(campaign);
    const isWanted = (): boolean => this.queued.has(campaign);
    void this.queue.add(async () => {
      await nextTurn();
      if (isWanted()) await this.snapshots.take(campaign, isWanted);
      if (this.queued.delete(campaign) && this.isHeld(campaign)) this.consider(campaign);
    });
  };
}
