import { HistoryLost, type Landmark, type StoredRecord } from '../../store/event-log.js';
import type { Host } from '../host.js';
import { appendOnce } from './append.js';

/**
 * A campaign's stream, held to one line of history. Each call names the furthest record seen so far, so nothing from
 * before a failover or a restore is ever mixed with what came after. Once that record is gone, every call fails.
 */
export class Lineage {
  private known: Landmark | undefined;
  private loss: HistoryLost | undefined;

  constructor(
    readonly stream: string,
    private readonly host: Host,
  ) {}

  /** For a campaign that begins at a snapshot, and so has not read its way there. */
  startAt(record: Landmark): void {
    this.known = record;
  }

  head(): Promise<number> {
    return this.watching(() => this.host.log.head(this.stream, this.known));
  }

  read(after: number, limit: number): Promise<StoredRecord[]> {
    return this.watching(async () => {
      const { known } = this;
      const records = await this.host.log.read(this.stream, after, limit, known);
      await this.extend(known, after, records);
      return records;
    });
  }

  /** Says whether the records are stored, or another process got there first. */
  append(after: Landmark | undefined, records: readonly StoredRecord[]): Promise<boolean> {
    return this.watching(async () => {
      if (!(await appendOnce(this.host.log, this.stream, after, records))) return false;
      await this.extend(after, after?.revision ?? 0, records);
      return true;
    });
  }

  /** Tells the operator, once, that the store has lost a record, and gives the error for whoever asked. */
  lose(loss: HistoryLost): HistoryLost {
    if (!this.loss) this.host.report(loss);
    return (this.loss ??= loss);
  }

  /** Takes in records that are of one history with `checked`. Another call may have brought others meanwhile. */
  private async extend(checked: Landmark | undefined, after: number, records: readonly StoredRecord[]): Promise<void> {
    const { known, stream } = this;
    const revision = after + records.length;
    const id = records.at(-1)?.id;
    if (id === undefined || revision <= (checked?.revision ?? 0)) return;
    if (known && known.revision > revision) {
      const [found] = await this.host.log.read(stream, revision - 1, 1, known);
      if (!found) await this.host.log.head(stream, known);
      else if (found.id !== id) throw new HistoryLost(stream, revision);
    } else if (known && known.revision > after && records[known.revision - after - 1]?.id !== known.id) {
      throw new HistoryLost(stream, known.revision);
    } else this.known = { revision, id };
  }

  private async watching<Result>(call: () => Promise<Result>): Promise<Result> {
    if (this.loss) throw this.loss;
    try {
      return await call();
    } catch (error) {
      throw error instanceof HistoryLost ? this.lose(error) : error;
    }
  }
}
