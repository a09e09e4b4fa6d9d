import type { LRUCache } from 'lru-cache';
import { messageOf, ServiceError } from '../../engine/errors.js';
import { picked } from '../../engine/lists.js';
import type { ReadEntries } from '../../engine/timeline/timeline.js';
import { HistoryLost, type StoredRecord } from '../../store/event-log.js';
import { GameNotLoaded } from '../games.js';
import { yieldToOthers } from '../yield-to-others.js';
import type { Lineage } from './lineage.js';
import { decode, entriesIn, type LogRecord } from './record.js';

/** A record as it was read. */
export interface LoggedRecord {
  readonly id: string;
  readonly revision: number;
  readonly record: LogRecord;
  readonly bytes: number;
}

export type RecordCache = LRUCache<string, LoggedRecord>;

const PAGE = 128;
/** How many of a campaign's latest records stay parsed, for feeds and undo. */
const LATEST = 16;

export function unreadable(campaign: string, revision: number, cause: unknown): ServiceError {
  const fault = cause instanceof GameNotLoaded ? '' : `its record ${revision} can't be read: `;
  const message = `Campaign ${campaign} is out of service, since ${fault}${messageOf(cause)}.`;
  return Object.assign(new ServiceError('CAMPAIGN_UNREADABLE', message), { cause });
}

/** A store that fails over between its head and a read looks damaged. To pass for that, it must do so every time. */
const LOOKS_FOR_A_RECORD = 4;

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
  advanceTo(logged: LoggedRecord): void {
    this.cache.set(this.keyOf(logged.revision), logged);
    this.cache.delete(this.keyOf(logged.revision - LATEST));
  }

  /** The next records after a revision, from the store itself. */
  async page(after: number, limit = PAGE): Promise<LoggedRecord[]> {
    await yieldToOthers();
    const stored = await this.lineage.read(after, limit);
    return stored.map((record, index) => this.open(record, after + index + 1));
  }

  /** Every record from after one revision up to and including another. */
  async *range(after: number, upTo: number): AsyncGenerator<LoggedRecord[]> {
    for (let revision = after; revision < upTo;) {
      const page = await this.page(revision, Math.min(PAGE, upTo - revision));
      if (page.length === 0) throw await this.lacking(revision + 1);
      revision += page.length;
      yield page;
    }
  }

  async get(revision: number): Promise<LoggedRecord> {
    const [logged] = await this.getMany([revision]);
    if (!logged) throw await this.lacking(revision);
    return logged;
  }

  /** `atHand` holds records that the caller already has, or that are not stored yet. */
  async getMany(revisions: readonly number[], atHand?: ReadonlyMap<number, LoggedRecord>): Promise<LoggedRecord[]> {
    await yieldToOthers();
    const found = new Map<number, LoggedRecord>();
    const missing = [];
    for (const revision of revisions) {
      const logged = atHand?.get(revision) ?? this.cache.get(this.keyOf(revision));
      if (logged) found.set(revision, logged);
      else missing.push(revision);
    }
    for (const revision of missing.sort((a, b) => a - b)) {
      if (found.has(revision)) continue;
      const last = missing.findLast((other) => other < revision + PAGE) ?? revision;
      for (const logged of await this.page(revision - 1, last - revision + 1)) {
        found.set(logged.revision, logged);
        // A walk passes each record once, but comes back to a rewrite for each entry that it changed.
        if (revisions.length === 1 || logged.record.type === 'Rewritten')
          this.cache.set(this.keyOf(logged.revision), logged);
      }
      if (!found.has(revision)) throw await this.lacking(revision);
    }
    return picked(revisions, (revision) => found.get(revision));
  }

  entries(atHand?: ReadonlyMap<number, LoggedRecord>): ReadEntries {
    return async (slots) => {
      const records = await this.getMany(
        slots.map(({ revision }) => revision),
        atHand,
      );
      return slots.map(({ revision, index }, place) => {
        const logged = records[place];
        const entry = logged && entriesIn(logged.record)[index];
        if (!entry) throw unreadable(this.campaign, revision, 'it lacks an entry');
        return entry;
      });
    };
  }

  private keyOf(revision: number): string {
    return this.cachePrefix + String(revision);
  }

  private open({ id, data }: StoredRecord, revision: number): LoggedRecord {
    try {
      return { id, revision, record: decode(data), bytes: data.length };
    } catch (error) {
      throw unreadable(this.campaign, revision, error);
    }
  }

  private async lacking(revision: number): Promise<Error> {
    const { campaign, lineage } = this;
    for (let looks = 0; looks < LOOKS_FOR_A_RECORD; looks++) {
      const head = await lineage.head();
      if (head === 0) return new ServiceError('NOT_FOUND', `Campaign ${campaign} has been deleted.`);
      // The store may have gone back since its head was read, and even have filled the place again.
      if (head < revision || (await lineage.read(revision - 1, 1)).length > 0)
        return lineage.lose(new HistoryLost(campaign, revision));
    }
    return unreadable(campaign, revision, 'it is missing');
  }
}
