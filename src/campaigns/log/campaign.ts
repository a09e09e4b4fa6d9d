import { overLimit, unauthenticated } from '../../engine/errors.js';
import type { Game } from '../../engine/game.js';
import { EntryIndex } from '../../engine/timeline/entry-index.js';
import { eachWithPauses, type Pause } from '../../engine/timeline/pause.js';
import { CHECKPOINTS } from '../../engine/timeline/rewrite.js';
import type { ReadEntries, Timeline } from '../../engine/timeline/timeline.js';
import { type Landmark, StreamDeleted } from '../../store/event-log.js';
import type { Host } from '../host.js';
import { yieldToOthers } from '../yield-to-others.js';
import type { Aggregate } from './aggregate.js';
import { LogFold } from './fold-log.js';
import { Lineage } from './lineage.js';
import { Past } from './past.js';
import { decode, encode, entriesIn, type LogRecord } from './record.js';
import { type LoggedRecord, type RecordCache, Records } from './records.js';
import { EMPTY_CAMPAIGN, weightOfFold, weightOfIndex, weightOfRecord } from './weight.js';
import { WriteQueue } from './write-queue.js';

/** A record that has been folded, and may or may not be stored. */
export interface Proposal {
  readonly logged: LoggedRecord;
  readonly data: string;
  readonly aggregate: Aggregate;
}

/** All that a campaign has made of its log up to one record. It is what a snapshot holds. */
export interface Folded {
  readonly aggregate: Aggregate;
  readonly tip: Landmark;
  /** It may have more than the aggregate needs, which does no harm. */
  readonly entries: EntryIndex;
  readonly keys: readonly string[];
  /** The revision that each of those keys wrote. */
  readonly keyed: readonly number[];
  readonly recordsWeight: number;
}

/** A record as a load would find it. A rewrite keeps the states that deciding it reached, which are not stored. */
function readBack(data: string, record: LogRecord): LogRecord {
  const stored = decode(data);
  if (stored.type !== 'Rewritten' || record.type !== 'Rewritten') return stored;
  return { ...stored, rewrite: { ...stored.rewrite, [CHECKPOINTS]: record.rewrite[CHECKPOINTS] } };
}

const keyOf = (member: string | null, idempotencyKey: string): string => `${member ?? ''} ${idempotencyKey}`;

/** One campaign in memory. Its aggregate only ever moves forward, and only over records that are durable. */
export class Campaign {
  readonly records: Records;
  readonly read: ReadEntries;
  readonly past: Past;

  private current: Aggregate | undefined;
  private last: Landmark | undefined;
  private readonly lineage: Lineage;
  private readonly keys = new Map<string, number>();
  private entries = new EntryIndex();
  private indexed = 0;
  private recordsWeight = EMPTY_CAMPAIGN;
  private memosWeight = 0;
  private workUnsaved = 0;
  private readonly writes: WriteQueue;
  private checking: Promise<unknown> = Promise.resolve();
  private nextCheck: Promise<void> | undefined;

  constructor(
    readonly id: string,
    readonly host: Host,
    recordCache: RecordCache,
    private readonly onAdvance: (campaign: Campaign) => void,
  ) {
    this.lineage = new Lineage(id, host);
    this.records = new Records(this.lineage, recordCache);
    this.read = this.records.entries();
    this.past = new Past(this.read, () => {
      onAdvance(this);
    });
    this.writes = new WriteQueue(host.limits);
  }

  get aggregate(): Aggregate {
    if (!this.current) throw new Error('The campaign has not been loaded.');
    return this.current;
  }

  /** The record that its aggregate ends with. */
  get tip(): Landmark | undefined {
    return this.last;
  }

  get entryIndex(): EntryIndex {
    return this.entries;
  }

  /** An estimate of the memory that it holds, in bytes. */
  get weight(): number {
    const folded = this.recordsWeight + weightOfFold(this.aggregate.history.timeline) + weightOfIndex(this.entries);
    return folded + this.past.weight + this.memosWeight;
  }

  /** How many records and entries would have to be gone through again, if it were loaded from its last snapshot. */
  get unsaved(): number {
    return this.workUnsaved;
  }

  /** What it has folded by the time of the call, for a snapshot. */
  async setDown(pause: Pause): Promise<Folded> {
    const { aggregate, last: tip, entries, recordsWeight } = this;
    if (!tip) throw new Error('The campaign has not been loaded.');
    this.workUnsaved = 0;
    const [keys, keyed] = [new Array<string>(), new Array<number>()];
    await eachWithPauses(this.keys, pause, ([key, revision]) => {
      if (revision > tip.revision) return;
      keys.push(key);
      keyed.push(revision);
    });
    return { aggregate, tip, entries, keys, keyed, recordsWeight };
  }

  /** Begins where a snapshot ends. Only for a campaign that has read nothing. */
  async resume({ aggregate, tip, entries, keys, keyed, recordsWeight }: Folded): Promise<void> {
    await eachWithPauses(keys.entries(), yieldToOthers, ([index, key]) => this.keys.set(key, keyed[index] ?? 0));
    this.lineage.startAt(tip);
    [this.current, this.last, this.indexed] = [aggregate, tip, tip.revision];
    [this.entries, this.recordsWeight] = [entries, recordsWeight];
  }

  /** Catches up with all that any process had stored by the time of the call. Callers who wait together share one check. */
  refresh(): Promise<void> {
    this.nextCheck ??= this.checking.then(() => {
      this.nextCheck = undefined;
      return this.catchUp();
    });
    this.checking = this.nextCheck.catch(() => undefined);
    return this.nextCheck;
  }

  /** Writes to one campaign take their turn. */
  enqueue<Result>(write: () => Promise<Result>): Promise<Result> {
    return this.writes.take(write);
  }

  /** Counts memory that is held for its sake, or no longer is, towards the cache's budget, and the work that it saves. */
  reweigh(bytes: number, entries = 0): void {
    this.memosWeight += bytes;
    this.workUnsaved += entries;
    this.onAdvance(this);
  }

  /** The revision that a member, or the service itself, wrote with an idempotency key. */
  revisionFor(member: string | null, idempotencyKey: string): number | undefined {
    return this.keys.get(keyOf(member, idempotencyKey));
  }

  /** Folds a record, as it will be read back, before it is stored, so that one which can't be loaded never is. */
  async propose(base: Aggregate | undefined, id: string, record: LogRecord): Promise<Proposal> {
    const { limits, games } = this.host;
    const data = encode(record);
    const bytes = Buffer.byteLength(data);
    if (bytes > limits.get('recordBytes'))
      throw overLimit('TOO_LARGE', limits, 'recordBytes', 'That changes too much to be stored in one record.');
    const logged = { id, revision: (base?.revision ?? 0) + 1, record: readBack(data, record), bytes };
    // A rewrite's report compares with the timeline that it replaces, which would otherwise be folded again.
    if (base && record.type === 'Rewritten') this.past.keep(base.history.eraOf(base.revision), base.history.timeline);
    const fold = new LogFold(this.records, games, base);
    await fold.add([logged]);
    return { logged, data, aggregate: await fold.folded() };
  }

  /** Stores proposals that follow one another, and says whether they are stored or another process got there first. */
  async commit(...proposals: readonly [Proposal, ...Proposal[]]): Promise<boolean> {
    if (proposals[0].logged.revision <= (this.last?.revision ?? 0)) return false;
    const stored = proposals.map(({ logged, data }) => ({ id: logged.id, data }));
    try {
      if (!(await this.lineage.append(this.last, stored))) return false;
    } catch (error) {
      throw error instanceof StreamDeleted ? unauthenticated() : error;
    }
    for (const { logged, aggregate } of proposals) {
      this.index(logged, aggregate.game);
      this.records.advanceTo(logged);
      this.advance(aggregate, logged.id);
    }
    return true;
  }

  /** The folded timeline of a revision, or its first so many entries. */
  async timelineAt({ history, revision: head }: Aggregate, revision: number, length?: number): Promise<Timeline> {
    const whole = revision === head ? history.timeline : history.at(revision);
    const wanted = whole.upTo(length ?? whole.length);
    if (wanted.backlog === 0) return wanted;
    const era = history.eraOf(revision);
    return this.past.folded(history, era, this.past.furthest(history, era, wanted, false));
  }

  private async catchUp(): Promise<void> {
    const head = await this.lineage.head();
    if (head === 0) throw unauthenticated();
    const base = this.current;
    if (base && head <= base.revision) return;
    const fold = new LogFold(this.records, this.host.games, base);
    let lastId = '';
    for await (const page of this.records.range(base?.revision ?? 0, head)) {
      await fold.add(page);
      for (const logged of page) {
        lastId = logged.id;
        this.index(logged, fold.game);
        if (base) this.records.advanceTo(logged);
      }
    }
    this.advance(await fold.folded(), lastId);
  }

  /** A write and a catch-up can both bring the same record. */
  private index(logged: LoggedRecord, game: Game): void {
    if (logged.revision <= this.indexed) return;
    this.indexed = logged.revision;
    const { by, credentials } = logged.record;
    if (credentials?.idempotencyKey !== undefined)
      this.keys.set(keyOf(by, credentials.idempotencyKey), logged.revision);
    for (const entry of entriesIn(logged.record)) this.entries.add(game, entry);
    this.recordsWeight += weightOfRecord(logged);
  }

  private advance(aggregate: Aggregate, id: string): void {
    const { revision, history } = aggregate;
    const before = this.current?.revision ?? 0;
    if (revision <= before) return;
    const refolded = history.timeline.length - history.sharedBy(history.eraOf(before), history.eraOf(revision));
    this.workUnsaved += Math.max(revision - before, refolded);
    this.current = aggregate;
    this.last = { revision, id };
    this.onAdvance(this);
  }
}
