import { List, Stack } from 'immutable';
import type { Ruleset } from '../rules/ruleset.js';
import { bisect } from './bisect.js';
import type { Entry } from './entry.js';
import { isRetcon, retconId, type EditNote, type Rewrite } from './rewrite.js';
import { Timeline, type ReadEntries, type Slot } from './timeline.js';

/** The timeline as it was just before a rewrite. */
interface Era {
  readonly endedBy: number;
  readonly slots: List<Slot>;
  /** How many entries from the start the rewrite left alone. */
  readonly shared: number;
}

export interface RetconNote {
  readonly id: string;
  readonly revision: number;
  readonly reverts?: string;
  readonly edits: readonly EditNote[];
}

function spliced(slots: List<Slot>, revision: number, { splices, entries }: Rewrite): List<Slot> {
  const added = entries.map(({ id }, index): Slot => ({ id, revision, index }));
  // Replacing in place shares most of the list, and is all that most amendments need.
  const inPlace = splices.every(([, remove, insert]) => remove === insert);
  let [kept, used] = [splices[0]?.[0] ?? slots.size, 0];
  const changed = (inPlace ? slots : slots.setSize(kept)).withMutations((next) => {
    const keepUpTo = (end: number): void => {
      if (!inPlace) slots.slice(kept, end).forEach((slot) => next.push(slot));
    };
    for (const [at, remove, insert] of splices) {
      if (at < kept || at + remove > slots.size)
        throw new Error('A rewrite names positions that the timeline does not have.');
      keepUpTo(at);
      added
        .slice(used, used + insert)
        .forEach((slot, offset) => (inPlace ? next.set(at + offset, slot) : next.push(slot)));
      [kept, used] = [at + remove, used + insert];
    }
    keepUpTo(slots.size);
  });
  if (used !== added.length) throw new Error('A rewrite does not place each of its entries.');
  return changed;
}

/** A campaign's timeline, and every timeline that it has had. Immutable. */
export class History<State = unknown> {
  private constructor(
    readonly timeline: Timeline<State>,
    private readonly eras: List<Era>,
    /** The revisions that redo can go back to, the latest first. */
    readonly redoable: Stack<number>,
    readonly retcons: List<RetconNote>,
  ) {}

  static empty<State>(ruleset: Ruleset<State>): History<State> {
    return new History(Timeline.empty(ruleset), List(), Stack(), List());
  }

  play(revision: number, entry: Entry): History<State> {
    return new History(
      this.timeline.append({ id: entry.id, revision, index: 0 }, entry),
      this.eras,
      Stack(),
      this.retcons,
    );
  }

  /** The history after a rewrite. Its timeline is not settled. */
  rewrite(revision: number, rewrite: Rewrite): History<State> {
    const { kind, restores, reverts, edits } = rewrite;
    const { slots, shared } =
      restores === undefined
        ? {
            slots: spliced(this.timeline.slots, revision, rewrite),
            shared: rewrite.splices[0]?.[0] ?? this.timeline.length,
          }
        : this.slotsAt(restores);
    const eras = this.eras.push({ endedBy: revision, slots: this.timeline.slots, shared });
    const timeline = this.timeline.branch(slots, shared);
    if (isRetcon(rewrite))
      return new History(
        timeline,
        eras,
        Stack(),
        this.retcons.push({ id: retconId(revision), revision, reverts, edits }),
      );
    return new History(
      timeline,
      eras,
      kind === 'REDO' ? this.redoable.pop() : this.redoable.push(revision - 1),
      this.retcons,
    );
  }

  async settle(read: ReadEntries): Promise<History<State>> {
    return new History(await this.timeline.settle(read), this.eras, this.redoable, this.retcons);
  }

  /** The timeline as it stood at a revision. It is not settled. */
  at(revision: number): Timeline<State> {
    const { slots, shared } = this.slotsAt(revision);
    return this.timeline.branch(slots, shared);
  }

  /** The timeline on both sides of the rewrite at a revision, and how many entries from the start it left alone. */
  across(revision: number): { before: Timeline<State>; after: Timeline<State>; shared: number } {
    const era = this.eras.get(bisect(this.eras, ({ endedBy }) => endedBy >= revision));
    return { before: this.at(revision - 1), after: this.at(revision), shared: era?.shared ?? 0 };
  }

  /** How many slots the past timelines hold, at most, beyond those of the present one. */
  get slotsRewritten(): number {
    return this.eras.reduce((total, { slots, shared }) => total + slots.size - shared, 0);
  }

  private slotsAt(revision: number): Pick<Era, 'slots' | 'shared'> {
    const since = this.eras.skip(bisect(this.eras, ({ endedBy }) => endedBy > revision));
    const all = since.first()?.slots ?? this.timeline.slots;
    // Within an era entries are only appended, so those that came later are at its end.
    const slots = all.setSize(bisect(all, (slot) => slot.revision > revision));
    return { slots, shared: since.reduce((least, { shared }) => Math.min(least, shared), slots.size) };
  }
}
