import type { Ruleset } from '../../engine/game.js';
import { ServiceError } from '../../engine/errors.js';
import { unreadable, type Kept, type Records } from './records.js';
import { applyRecord, type Snapshot } from './aggregate.js';

/** Folding back from further than this waits for the end of the log, so that many deep retcons cost one fold. */
const NEAR = 256;

/** Folds a campaign's records, a page at a time, into its snapshot. */
export class LogFold {
  /** A rewrite has some of these folded again, and the last may not be stored yet. */
  private lastPage: readonly Kept[] = [];

  constructor(
    private readonly records: Records,
    private readonly rulesets: readonly Ruleset[],
    private snapshot: Snapshot | undefined,
  ) {}

  async add(page: readonly Kept[]): Promise<void> {
    this.lastPage = page;
    for (const { revision, record } of page) {
      try {
        this.snapshot = applyRecord(this.snapshot, record, this.rulesets);
      } catch (error) {
        throw unreadable(this.records.campaign, revision, error);
      }
      if (record.type === 'Rewritten' && this.snapshot.history.timeline.backlog <= NEAR) await this.settled();
    }
  }

  async settled(): Promise<Snapshot> {
    const { snapshot, records } = this;
    if (!snapshot) throw new Error('No record has been folded.');
    if (snapshot.history.timeline.backlog === 0) return snapshot;
    const atHand = new Map(this.lastPage.map((kept) => [kept.revision, kept]));
    try {
      return (this.snapshot = { ...snapshot, history: await snapshot.history.settle(records.entries(atHand)) });
    } catch (error) {
      throw ServiceError.from(error) ? error : unreadable(records.campaign, snapshot.revision, error);
    }
  }
}
