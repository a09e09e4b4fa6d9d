import type { LRUCache } from 'lru-cache';
import { HistoryLost, type StoredRecord } from '../../store/event-log.js';
import { picked } from '../../engine/lists.js';
import type { ReadEntries } from '../../engine/timeline/timeline.js';
import { breathe } from '../yield-to-others.js';
import { messageOf, ServiceError } from '../../engine/errors.js';
import type { Lineage } from './lineage.js';
import { decode, entriesIn, type LogRecord } from './record.js';

/** A record as it was read. */
export interface Kept {
  readonly id: string;
  readonly revision: number;
  readonly record: LogRecord;
  readonly bytes: number;
}

export type RecordCache = LRUCache<string, Kept>;

const PAGE = 128;
/** How many of a campaign's latest records stay parsed, for feeds and undo. */
const LATEST = 16;

export function unreadable(campaign: string, revision: number, cause: unknown): ServiceError {
  const message = `Campaign ${campaign} is out of service, since its record ${revision} can't be read: ${messageOf(cause)}.`;
  return Object.assign(new ServiceError('CAMPAIGN_UNREADABLE', message), { cause });
}

let readers = 0;

/** Reads one campaign's records by revision, through a cache that all campaigns share. */
export class Records {
  /** Not the campaign's id, so that a campaign that is loaded afresh reads its log afresh. */
  private readonly cachePrefix = `${++readers}/`;

  constructor(
    private readonly lineage: Lineage,
    private readonly cache: RecordCache,
  ) {}

  get campaign(): string {
    return this.lineage.stream;
  }

  /** Notes the record that is now the last. */
  advanceTo(kept: Kept): void {
    this.cache.set(this.keyOf(kept.revision), kept);
    this.cache.delete(this.keyOf(kept.revision - LATEST));
  }

  /** The next records after a revision, from the store itself. */
  async page(after: number, limit = PAGE): Promise<Kept[]> {
    await breathe();
    const stored = await this.lineage.read(after, limit);
    return stored.map((record, index) => this.open(record, after + index + 1));
  }

  /** Every record from after one revision up to and including another. */
  async *range(after: number, upTo: number): AsyncGenerator<Kept[]> {
    for (let revision = after; revision < upTo;) {
      const page = await this.page(revision, Math.min(PAGE, upTo - revision));
      if (page.length === 0) throw await this.lacking(revision + 1);
      revision += page.length;
      yield page;
    }
  }

  async get(revision: number): Promise<Kept> {
    const [kept] = await this.getMany([revision]);
    if (!kept) throw await this.lacking(revision);
    return kept;
  }

  /** `atHand` holds records that the caller already has, or that are not stored yet. */
  async getMany(revisions: readonly number[], atHand?: ReadonlyMap<number, Kept>): Promise<Kept[]> {
    await breathe();
    const found = new Map<number, Kept>();
    const missing = [];
    for (const revision of revisions) {
      const kept = atHand?.get(revision) ?? this.cache.get(this.keyOf(revision));
      if (kept) found.set(revision, kept);
      else missing.push(revision);
    }
    for (const revision of missing.sort((a, b) => a - b)) {
      if (found.has(revision)) continue;
      const last = missing.findLast((other) => other < revision + PAGE) ?? revision;
      for (const kept of await this.page(revision - 1, last - revision + 1)) {
        found.set(kept.revision, kept);
        // A walk passes each record once, but comes back to a rewrite for each entry that it changed.
        if (revisions.length === 1 || kept.record.type === 'Rewritten') this.cache.set(this.keyOf(kept.revision), kept);
      }
      if (!found.has(revision)) throw await this.lacking(revision);
    }
    return picked(revisions, (revision) => found.get(revision));
  }

  entries(atHand?: ReadonlyMap<number, Kept>): ReadEntries {
    return async (slots) => {
      const records = await this.getMany(
        slots.map(({ revision }) => revision),
        atHand,
      );
      return slots.map(({ revision, index }, place) => {
        const kept = records[place];
        const entry = kept && entriesIn(kept.record)[index];
        if (!entry) throw unreadable(this.campaign, revision, 'it lacks an entry');
        return entry;
      });
    };
  }

  private keyOf(revision: number): string {
    return this.cachePrefix + String(revision);
  }

  private open({ id, data }: StoredRecord, revision: number): Kept {
    try {
      return { id, revision, record: decode(data), bytes: data.length };
    } catch (error) {
      throw unreadable(this.campaign, revision, error);
    }
  }

  private async lacking(revision: number): Promise<Error> {
    const { campaign, lineage } = this;
    const head = await lineage.head();
    if (head === 0) return new ServiceError('NOT_FOUND', `Campaign ${campaign} has been deleted.`);
    // The store may have gone back since its head was read, and even have filled the place again.
    if (head < revision || (await lineage.read(revision - 1, 1)).length > 0)
      return lineage.lose(new HistoryLost(campaign, revision));
    await lineage.head();
    return unreadable(campaign, revision, 'it is missing');
  }
}
