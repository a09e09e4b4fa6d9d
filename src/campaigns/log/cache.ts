import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { ServiceError } from '../../engine/errors.js';
import { HistoryLost } from '../../store/event-log.js';
import { Host } from '../host.js';
import { SnapshotSchedule } from '../snapshots/schedule.js';
import { Snapshots } from '../snapshots/snapshots.js';
import { Campaign } from './campaign.js';
import type { LoggedRecord, RecordCache } from './records.js';
import { weightOfParsed } from './weight.js';

const RECORDS_SHARE = 1 / 8;
/** So that a campaign need not be weighed again at every write. */
const ROOM_TO_GROW = 1.05;
const RETRY_UNREADABLE_MS = 5000;

export interface CacheObserver {
  onAdvance(campaign: Campaign): void;
  /** Awaited before the campaign is served. */
  onLoad(campaign: Campaign): Promise<void>;
}

interface Held {
  readonly campaign: Campaign;
  readonly weight: number;
}

/** The campaigns in memory, within a budget of bytes. One that is missing is rebuilt from its snapshot and its log. */
@Injectable()
export class CampaignCache implements BeforeApplicationShutdown {
  readonly snapshots: Snapshots;
  readonly schedule: SnapshotSchedule;

  private readonly held: LRUCache<string, Held>;
  private readonly records: RecordCache;
  private readonly loading = new Map<string, Promise<Campaign>>();
  private readonly unreadable = new LRUCache<string, ServiceError>({ max: 1000, ttl: RETRY_UNREADABLE_MS });

  private readonly observers: CacheObserver[] = [];

  constructor(private readonly host: Host) {
    this.snapshots = new Snapshots(host);
    this.schedule = new SnapshotSchedule(
      this.snapshots,
      host.limits,
      (campaign) => this.peek(campaign.id) === campaign,
    );
    const budget = host.limits.get('cacheBytes');
    const forRecords = Math.ceil(budget * RECORDS_SHARE);
    const maxSize = Math.max(1, budget - forRecords);
    this.records = new LRUCache<string, LoggedRecord>({
      maxSize: forRecords,
      sizeCalculation: weightOfParsed,
    });
    // One campaign that is over the whole budget is still served, alone.
    this.held = new LRUCache<string, Held>({
      maxSize,
      sizeCalculation: ({ weight }) => Math.min(weight, maxSize),
      dispose: ({ campaign }, _id, reason) => {
        if (reason === 'evict') this.schedule.release(campaign);
        else if (reason === 'delete') this.schedule.forget(campaign);
      },
    });
  }

  beforeApplicationShutdown(): Promise<void> {
    return this.schedule.stop();
  }

  get usage(): { campaigns: number; bytes: number } {
    return { campaigns: this.held.size, bytes: this.held.calculatedSize + this.records.calculatedSize };
  }

  observe(observer: CacheObserver): void {
    this.observers.push(observer);
  }

  has(id: string): boolean {
    return this.held.has(id);
  }

  /** As it stood when it was last opened or written to. */
  peek(id: string): Campaign | undefined {
    return this.held.peek(id)?.campaign;
  }

  /** A campaign that is not in the cache, and has read nothing yet. */
  blank(id: string): Campaign {
    return new Campaign(id, this.host, this.records, (campaign) => {
      const held = this.held.peek(id);
      if (held?.campaign === campaign && campaign.weight > held.weight) this.hold(campaign);
      else if (held?.campaign === campaign) this.schedule.consider(campaign);
      for (const observer of this.observers) observer.onAdvance(campaign);
    });
  }

  /** The campaign, as it stands in the store now. */
  async open(id: string): Promise<Campaign> {
    const failure = this.unreadable.get(id);
    if (failure) throw failure;
    let cached: Campaign | undefined;
    try {
      cached = this.held.get(id)?.campaign ?? (await this.loading.get(id));
      if (!cached) return await this.load(id);
      await cached.refresh();
      return cached;
    } catch (error) {
      if (error instanceof HistoryLost && cached) {
        // Its keys, records and memos go with it. Another request may have loaded it anew already.
        if (this.held.peek(id)?.campaign === cached) this.drop(id);
        return this.open(id);
      }
      if (error instanceof ServiceError) this.drop(id);
      if (error instanceof ServiceError && error.code === 'CAMPAIGN_UNREADABLE') this.unreadable.set(id, error);
      throw error;
    }
  }

  hold(campaign: Campaign): void {
    this.held.set(campaign.id, { campaign, weight: Math.ceil(campaign.weight * ROOM_TO_GROW) });
    this.schedule.consider(campaign);
  }

  drop(id: string): void {
    this.held.delete(id);
  }

  async dropWithSnapshot(id: string): Promise<void> {
    this.drop(id);
    await this.schedule.discard(id);
    // A request may have begun to load it from that snapshot meanwhile.
    await this.loading.get(id)?.catch(() => undefined);
    this.drop(id);
  }

  private load(id: string): Promise<Campaign> {
    const loaded = async (campaign: Campaign): Promise<Campaign> => {
      await this.snapshots.resume(campaign);
      await campaign.refresh();
      for (const observer of this.observers) await observer.onLoad(campaign);
      this.hold(campaign);
      return campaign;
    };
    const loading = this.loading.get(id) ?? loaded(this.blank(id)).finally(() => this.loading.delete(id));
    this.loading.set(id, loading);
    return loading;
  }
}
