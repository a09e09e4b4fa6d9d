import { setImmediate as nextTurn } from 'node:timers/promises';
import type { TransactionFunction } from '@photostructure/sqlite';
import type { Database } from './database.js';
import { whenFree } from './when-free.js';

interface Group {
  readonly writes: (() => void)[];
  readonly committed: Promise<void>;
}

/** A request takes two turns of the event loop to come from its socket to its append. */
const QUIET_TURNS = 2;
const MOST_TURNS = 12;

/** Waits while more writes keep coming. On an idle service that takes microseconds. */
async function gather(writes: Group['writes']): Promise<void> {
  for (let turn = 0, quiet = 0; turn < MOST_TURNS && quiet < QUIET_TURNS; turn++) {
    const before = Math.max(1, writes.length);
    await nextTurn();
    quiet = writes.length > before ? 0 : quiet + 1;
  }
}

/** Puts the writes that come at about the same time in one transaction, so that they share one flush to disk. */
export class GroupCommit {
  private readonly transaction: TransactionFunction<(writes: Group['writes']) => void>;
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
      await gather(writes);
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
