import type { Entry } from './entry.js';
import type { CHECKPOINTS, Conflict, Rewrite, Splice } from './rewrite.js';

export type Changes<State = unknown> = Pick<Rewrite<State>, 'splices' | 'entries' | 'conflicts' | typeof CHECKPOINTS>;

/** What a rewrite does to the list of entries, gathered in story order. */
export class ChangeList implements Changes {
  readonly splices: Splice[] = [];
  readonly entries: Entry[] = [];
  readonly conflicts: Conflict[] = [];

  add(at: number, remove: number, entry: Entry | undefined, conflict?: Conflict['kind']): void {
    const insert = entry ? 1 : 0;
    const last = this.splices.at(-1);
    if (last && last[0] + last[1] === at)
      this.splices[this.splices.length - 1] = [last[0], last[1] + remove, last[2] + insert];
    else this.splices.push([at, remove, insert]);
    if (entry) this.entries.push(entry);
    if (entry && conflict) this.conflicts.push({ kind: conflict, entry: entry.id });
  }
}
