import { List } from 'immutable';
import { picked } from '../lists.js';
import { bisect } from './bisect.js';
import { placeOf, playedId, wasPlayed } from './entry-id.js';

/** Where in the log one version of an entry is kept. */
export interface Slot {
  readonly id: string;
  readonly revision: number;
  /** Among the entries of that record. */
  readonly index: number;
}

export const isSameSlot = (one: Slot | undefined, other: Slot | undefined): boolean =>
  one?.revision === other?.revision && one?.index === other?.index;

/** At a position, so many slots go and so many come. */
type Splice = readonly [at: number, remove: number, insert: number];

/** Most entries are still as they were played, and then their revision says it all. That halves a campaign's objects. */
type Packed = Slot | number;

const pack = (slot: Slot): Packed => (slot.id === playedId(slot.revision) ? slot.revision : slot);

const unpack = (slot: Packed): Slot =>
  typeof slot === 'number' ? { id: playedId(slot), revision: slot, index: 0 } : slot;

/** The slots of a story, in its order. Immutable. */
export class Slots {
  private constructor(private readonly packed: List<Packed>) {}

  static of(slots: readonly Slot[] = []): Slots {
    return new Slots(List(slots.map(pack)));
  }

  get size(): number {
    return this.packed.size;
  }

  get(position: number): Slot | undefined {
    const slot = this.packed.get(position);
    return slot === undefined ? undefined : unpack(slot);
  }

  /** From one position up to, but not including, another. */
  between(from = 0, to = this.size): Slot[] {
    return this.packed.slice(from, to).toArray().map(unpack);
  }

  equals(other: Slots): boolean {
    return this.packed.equals(other.packed);
  }

  push(slot: Slot): Slots {
    return new Slots(this.packed.push(pack(slot)));
  }

  /** The first so many. */
  upTo(length: number): Slots {
    return new Slots(this.packed.setSize(length));
  }

  /** How many were there at a revision, if any that came later were only appended. */
  sizeAt(revision: number): number {
    return bisect(this, (slot) => slot.revision > revision);
  }

  /** With those of another from a position on. */
  followedBy(other: Slots, from: number): Slots {
    return new Slots(this.packed.concat(other.packed.slice(from)));
  }

  /** The splices take the added slots in turn. */
  spliced(splices: readonly Splice[], added: readonly Slot[]): Slots {
    const { packed } = this;
    // Replacing in place shares most of the list, and is all that most amendments need.
    const inPlace = splices.every(([, remove, insert]) => remove === insert);
    let [kept, used] = [splices[0]?.[0] ?? packed.size, 0];
    const changed = (inPlace ? packed : packed.setSize(kept)).withMutations((next) => {
      const keepUpTo = (end: number): void => {
        if (!inPlace) packed.slice(kept, end).forEach((slot) => next.push(slot));
      };
      for (const [at, remove, insert] of splices) {
        if (at < kept || at + remove > packed.size)
          throw new Error('A rewrite names positions that the timeline does not have.');
        keepUpTo(at);
        added
          .slice(used, used + insert)
          .forEach((slot, offset) => (inPlace ? next.set(at + offset, slot) : next.push(slot)));
        [kept, used] = [at + remove, used + insert];
      }
      keepUpTo(packed.size);
    });
    if (used !== added.length) throw new Error('A rewrite does not place each of its entries.');
    return new Slots(changed);
  }

  /** The first slot of each entry that was played at the table, among these and some that are no longer here. */
  asFirstPlayed(struck: readonly string[]): Slots {
    const revisionOf = (id: string): number | undefined => (wasPlayed(id) ? placeOf(id) : undefined);
    const standing = picked(this.packed.toArray(), (slot) => (typeof slot === 'number' ? slot : revisionOf(slot.id)));
    return new Slots(List(standing.concat(picked(struck, revisionOf)).sort((a, b) => a - b)));
  }

  toJSON(): Packed[] {
    return this.packed.toArray();
  }
}
