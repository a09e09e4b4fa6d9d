import type { Game } from '../../engine/game.js';
import type { Games } from '../games.js';
import { knownError } from '../known-error.js';
import { type Aggregate, applyRecord } from './aggregate.js';
import { type LoggedRecord, type Records, unreadable } from './records.js';

/** Folding back from further than this waits for the end of the log, so that many deep retcons cost one fold. */
const NEAR = 256;

/** Folds a campaign's records, a page at a time, into its aggregate. */
export class LogFold {
  /** A rewrite has some of these folded again, and the last may not be stored yet. */
  private lastPage: readonly LoggedRecord[] = [];

  constructor(
    private readonly records: Records,
    private readonly games: Games,
    private aggregate: Aggregate | undefined,
  ) {}

  get game(): Game {
    if (!this.aggregate) throw new Error('No record has been folded.');
    return this.aggregate.game;
  }

  async add(page: readonly LoggedRecord[]): Promise<void> {
    this.lastPage = page;
    for (const { revision, record } of page) {
      try {
        this.aggregate = applyRecord(this.aggregate, record, this.games);
      } catch (error) {
        throw unreadable(this.records.campaign, revision, error);
      }
      if (record.type === 'Rewritten' && this.aggregate.history.timeline.backlog <= NEAR) await this.folded();
    }
  }

  async folded(): Promise<Aggregate> {
    const { aggregate, records } = this;
    if (!aggregate) throw new Error('No record has been folded.');
    if (aggregate.history.timeline.backlog === 0) return aggregate;
    const atHand = new Map(this.lastPage.map((logged) => [logged.revision, logged]));
    try {
      return (this.aggregate = { ...aggregate, history: await aggregate.history.folded(records.entries(atHand)) });
    } catch (error) {
      throw knownError(error) ? error : unreadable(records.campaign, aggregate.revision, error);
    }
  }
}
