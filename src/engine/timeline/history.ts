import { List, Stack } from 'immutable';
import type { Game } from '../game.js';
import { bisect } from './bisect.js';
import type { Entry } from './entry.js';
import { birthOf, placeOf } from './entry-id.js';
import { CHECKPOINTS, type EditNote, isRetcon, retconId, type Rewrite } from './rewrite.js';
import type { Run } from './runs.js';
import { isSameSlot, type Slot, type Slots } from './slots.js';
import { type ReadEntries, Timeline } from './timeline.js';

/** The timeline as it was just before a rewrite. */
interface Era {
  readonly endedBy: number;
  readonly slots: Slots;
  /** How many entries from the start the rewrite left alone. */
  readonly shared: number;
}

export interface RetconNote {
  readonly id: string;
  readonly revision: number;
  readonly reverts?: string;
  /** The revision that a restore went back to. */
  readonly restores?: number;
  readonly publicNote?: string;
  readonly edits: readonly EditNote[];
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

  static empty<State>(game: Game<State>): History<State> {
    return new History(Timeline.empty(game), List(), Stack(), List());
  }

  play(revision: number, entry: Entry): History<State> {
    return new History(
      this.timeline.append({ id: entry.id, revision, index: 0 }, entry),
      this.eras,
      Stack(),
      this.retcons,
    );
  }

  /** The history after a rewrite. Its timeline may not be folded. */
  rewrite(revision: number, rewrite: Rewrite<State>): History<State> {
    const { kind, restores, reverts, publicNote, edits } = rewrite;
    const { slots, shared } =
      restores === undefined
        ? {
            slots: this.timeline.slots.spliced(
              rewrite.splices,
              rewrite.entries.map(({ id }, index) => ({ id, revision, index })),
            ),
            shared: rewrite.splices[0]?.[0] ?? this.timeline.length,
          }
        : this.slotsAt(restores);
    const eras = this.eras.push({ endedBy: revision, slots: this.timeline.slots, shared });
    const timeline = this.timeline.branch(slots, shared).knowing(rewrite.entries).following(rewrite[CHECKPOINTS]);
    if (isRetcon(rewrite))
      return new History(
        timeline,
        eras,
        Stack(),
        this.retcons.push({
          id: retconId(revision),
          revision,
          reverts,
          restores: kind === 'RETCON' ? restores : undefined,
          publicNote,
          edits,
        }),
      );
    return new History(
      timeline,
      eras,
      kind === 'REDO' ? this.redoable.pop() : this.redoable.push(revision - 1),
      this.retcons,
    );
  }

  withoutRedo(): History<State> {
    return new History(this.timeline, this.eras, Stack(), this.retcons);
  }

  async folded(read: ReadEntries): Promise<History<State>> {
    return new History(await this.timeline.folded(read), this.eras, this.redoable, this.retcons);
  }

  /** The timeline as it stood at a revision. It is not folded. */
  at(revision: number): Timeline<State> {
    const { slots, shared } = this.slotsAt(revision);
    return this.timeline.branch(slots, shared);
  }

  /** The revision of each undo, rewind, redo, retcon and revert, after the first so many. */
  rewrites(skipped = 0): number[] {
    return this.eras
      .skip(skipped)
      .map(({ endedBy }) => endedBy)
      .toArray();
  }

  /** How many entries from the start the rewrite at a revision left alone. */
  sharedAt(revision: number): number {
    return this.eras.get(this.eraOf(revision - 1))?.shared ?? 0;
  }

  /** How many entries from the start the timelines of two eras are sure to have in common, as far as they go. */
  sharedBy(one: number, other: number): number {
    let least = Infinity;
    for (let era = Math.min(one, other); era < Math.max(one, other); era++)
      least = Math.min(least, this.eras.get(era)?.shared ?? 0);
    return least;
  }

  /** The revision of the rewrite that began an era, or 0 for the first. */
  beginningOf(era: number): number {
    return era === 0 ? 0 : (this.eras.get(era - 1)?.endedBy ?? 0);
  }

  /** For each rewrite, the places within which it changed anything. The last of them is its own revision. */
  *reaches(): Generator<Run> {
    for (const { slots, shared, endedBy } of this.eras) {
      const lastKept = shared > 0 ? slots.get(shared - 1) : undefined;
      yield [lastKept ? placeOf(lastKept.id) : 0, endedBy];
    }
  }

  /** Each version that an entry has had, with the revision that put it on the timeline. No slot means taken off it. */
  versionsOf(id: string): { revision: number; slot: Slot | undefined }[] {
    const born = birthOf(id);
    const eras = this.eras.skip(this.eraOf(born)).toArray();
    const slots = [...eras, this.timeline].map((era) => this.timeline.branch(era.slots, 0).slotOf(id));
    if (!slots[0]) return [];
    return slots.flatMap((slot, index) =>
      index > 0 && isSameSlot(slot, slots[index - 1]) ? [] : { revision: eras[index - 1]?.endedBy ?? born, slot },
    );
  }

  /** What was played at the table and not undone, each entry as it was first recorded, whatever retcons did to it since. */
  asFirstPlayed(revision: number): Slots {
    const edits = this.retcons.filter((note) => note.revision <= revision).flatMap((note) => note.edits);
    // An entry that a revert put back can have been undone since, so only its last edit counts.
    const lastEdits = new Map(edits.map(({ entry, action }) => [entry, action] as const));
    const timeline = this.at(revision);
    const struck = [...lastEdits.keys()].filter((id) => lastEdits.get(id) === 'STRIKE' && !timeline.slotOf(id));
    return timeline.slots.asFirstPlayed(struck);
  }

  /** Names the stretch between two rewrites that a revision falls in. Its timelines differ only in length. */
  eraOf(revision: number): number {
    return bisect(this.eras, ({ endedBy }) => endedBy > revision);
  }

  private slotsAt(revision: number): Pick<Era, 'slots' | 'shared'> {
    const since = this.eras.skip(this.eraOf(revision));
    const all = since.first()?.slots ?? this.timeline.slots;
    // Within an era entries are only appended, so those that came later are at its end.
    const slots = all.upTo(all.sizeAt(revision));
    return { slots, shared: since.reduce((least, { shared }) => Math.min(least, shared), slots.size) };
  }
}
