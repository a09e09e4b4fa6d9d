import { picked } from '../lists.js';
import { birthOf, playedId } from './entry-id.js';
import type { History, RetconNote } from './history.js';
import { revertedAmong } from './reverted.js';
import { isSameSlot, type Slot } from './slots.js';
import type { Timeline } from './timeline.js';

/** A retcon with a public note, and an entry's slots on either side of it. */
export interface NotedChange {
  readonly note: RetconNote;
  readonly before: Slot | undefined;
  readonly after: Slot;
}

const latest = new WeakMap<History['retcons'], Standing>();

/** Which retcons stand at a revision. */
export class Standing {
  /** For each that doesn't, the one that took it back. */
  readonly reverted: ReadonlyMap<string, string>;
  /** Those that stand and have a public note, by revision. */
  private readonly noted: ReadonlyMap<number, RetconNote>;
  private readonly notedRestores: readonly RetconNote[];

  private constructor(
    notes: History['retcons'],
    private readonly revision: number,
  ) {
    const made = notes.filter((note) => note.revision <= revision);
    this.reverted = revertedAmong(made);
    const noted = [...made].filter(({ id, publicNote }) => publicNote !== undefined && !this.reverted.has(id));
    this.noted = new Map(noted.map((note) => [note.revision, note]));
    this.notedRestores = noted.filter(({ restores }) => restores !== undefined);
  }

  /** Every entry of a page asks, so the last answer is kept. */
  static at({ retcons }: History, asked: number): Standing {
    const revision = Math.min(asked, retcons.last()?.revision ?? 0);
    const known = latest.get(retcons);
    const standing = known?.revision === revision ? known : new Standing(retcons, revision);
    latest.set(retcons, standing);
    return standing;
  }

  /** What those with a public note did to an entry, the latest first. Each of its versions leads to the one before. */
  notedChanges(history: History, timeline: Timeline, id: string): NotedChange[] {
    if (this.noted.size === 0) return [];
    const slotAt = (revision: number): Slot | undefined => history.at(revision).slotOf(id);
    // A restore writes no version of its own.
    const changes = picked(this.notedRestores, (note): NotedChange | undefined => {
      const [before, after] = [slotAt(note.revision - 1), slotAt(note.revision)];
      return after && !isSameSlot(before, after) ? { note, before, after } : undefined;
    });
    let after = timeline.slotOf(id);
    while (after && id !== playedId(after.revision)) {
      const { revision }: Slot = after;
      const [note, before] = [this.noted.get(revision), slotAt(revision - 1)];
      if (note) changes.push({ note, before, after });
      after = before ?? lastBefore(history, id, revision);
    }
    return changes.sort((a, b) => b.note.revision - a.note.revision);
  }
}

/** The last version of an entry that was off the timeline until a revision, unless that made it. */
const lastBefore = (history: History, id: string, revision: number): Slot | undefined =>
  birthOf(id) < revision
    ? history.versionsOf(id).findLast(({ slot }) => slot && slot.revision < revision)?.slot
    : undefined;
