import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database, Transaction } from 'better-sqlite3';
import { whenFree } from './when-free.js';

interface Group {
  readonly writes: (() => void)[];
  readonly committed: Promise<void>;
}

/** Puts all the writes of one turn of the event loop in one transaction, so that they share one flush to disk. */
export class GroupCommit {
  private readonly transaction: Transaction<(writes: Group['writes']) => void>;
  private open: Group | undefined;

  constructor(
    db: Database,
    private readonly timeoutMs: number,
  ) {
    this.transaction = db.transaction((writes: Group['writes']) => {
      this.open = undefined;
      for (const write of writes) write();
    });
  }

  /** Gives the write's result once its group is durable. If any write throws, the whole group fails. */
  async run<T>(write: () => T): Promise<T | undefined> {
    let result: T | undefined;
    const group = (this.open ??= this.start());
    group.writes.push(() => (result = write()));
    await group.committed;
    return result;
  }

  /** A group takes in writes until it has the lock, so that none overtakes an earlier one. */
  private start(): Group {
    const writes: Group['writes'] = [];
    const commit = async (): Promise<void> => {
      await nextTurn();
      try {
        await whenFree(this.timeoutMs, () => {
          this.transaction.immediate(writes);
        });
      } finally {
        if (this.open?.writes === writes) this.open = undefined;
      }
    };
    return { writes, committed: commit() };
  }
}
