import { List } from 'immutable';
import type { Ruleset } from '../rules/ruleset.js';
import { bisect } from './bisect.js';
import { placeOf } from './entry-id.js';
import { fold, type Entry } from './entry.js';

/** Where in the log one version of an entry is kept. */
export interface Slot {
  readonly id: string;
  readonly revision: number;
  /** Among the entries of that record. */
  readonly index: number;
}

/** Gives the entries in these slots. Long work asks a page at a time, so this is also where it yields to other work. */
export type ReadEntries = (slots: readonly Slot[]) => Promise<Entry[]>;

/** A state is kept after every so many entries. States share most of their structure, so this is cheap. */
const STRIDE = 64;
const PAGE = 2 * STRIDE;

interface Folded<State> {
  /** The states after 0, STRIDE, 2 × STRIDE… entries, as far as the fold has come. */
  readonly checkpoints: List<State>;
  readonly length: number;
  readonly state: State;
}

/** The entries in story order. Immutable. It holds where each entry is kept, and not the entries. */
export class Timeline<State = unknown> {
  private constructor(
    readonly ruleset: Ruleset<State>,
    readonly slots: List<Slot>,
    private readonly folded: Folded<State>,
  ) {}

  static empty<State>(ruleset: Ruleset<State>): Timeline<State> {
    const state = ruleset.initialState;
    return new Timeline(ruleset, List(), { checkpoints: List([state]), length: 0, state });
  }

  get length(): number {
    return this.slots.size;
  }

  /** How many entries `settle` would have to fold. */
  get backlog(): number {
    return this.length - this.folded.length;
  }

  /** The state after the last entry, of a timeline that is settled. */
  get state(): State {
    if (this.backlog > 0) throw new Error('The timeline has not been settled.');
    return this.folded.state;
  }

  append(slot: Slot, entry: Entry): Timeline<State> {
    return new Timeline(
      this.ruleset,
      this.slots.push(slot),
      this.backlog > 0 ? this.folded : this.advance(this.folded, entry),
    );
  }

  /** A timeline of other slots, of which the first `shared` are the same as these. */
  branch(slots: List<Slot>, shared: number): Timeline<State> {
    if (shared >= this.folded.length) return new Timeline(this.ruleset, slots, this.folded);
    const last = Math.floor(shared / STRIDE);
    const checkpoints = this.folded.checkpoints.setSize(last + 1);
    return new Timeline(this.ruleset, slots, {
      checkpoints,
      length: last * STRIDE,
      state: checkpoints.last(this.ruleset.initialState),
    });
  }

  /** The first so many entries. */
  upTo(length: number): Timeline<State> {
    return length === this.length ? this : this.branch(this.slots.setSize(length), length);
  }

  /** Folds whatever has not been folded yet. */
  async settle(read: ReadEntries): Promise<Timeline<State>> {
    if (this.backlog === 0) return this;
    let { folded } = this;
    for await (const page of this.pages(read, folded.length)) {
      for (const entry of page) folded = this.advance(folded, entry);
    }
    return new Timeline(this.ruleset, this.slots, folded);
  }

  async stateAfter(length: number, read: ReadEntries): Promise<State> {
    return (await this.upTo(length).settle(read)).state;
  }

  /** The first position at or after a place in the story. */
  positionAt(place: number): number {
    return bisect(this.slots, ({ id }) => placeOf(id) >= place);
  }

  positionOf(id: string): number | undefined {
    const place = placeOf(id);
    for (
      let position = this.positionAt(place), slot;
      (slot = this.slots.get(position)) && placeOf(slot.id) === place;
      position++
    ) {
      if (slot.id === id) return position;
    }
    return undefined;
  }

  slotOf(id: string): Slot | undefined {
    const position = this.positionOf(id);
    return position === undefined ? undefined : this.slots.get(position);
  }

  async find(id: string, read: ReadEntries): Promise<Entry | undefined> {
    const slot = this.slotOf(id);
    return slot && (await read([slot]))[0];
  }

  async *pages(read: ReadEntries, from = 0, to = this.length): AsyncGenerator<Entry[]> {
    for (let start = from; start < to; start += PAGE)
      yield await read(this.slots.slice(start, Math.min(start + PAGE, to)).toArray());
  }

  /** Each entry with its position, from `from` up to but not including `to`. */
  async *forwards(read: ReadEntries, from = 0, to = this.length): AsyncGenerator<readonly [Entry, number]> {
    let position = from;
    for await (const page of this.pages(read, from, to)) {
      for (const entry of page) yield [entry, position++];
    }
  }

  /** The same, the last first. Most walks stop soon, so the pages start small. */
  async *backwards(read: ReadEntries, from = 0, to = this.length): AsyncGenerator<readonly [Entry, number]> {
    for (let end = to, size = 4; end > from; size = Math.min(2 * size, PAGE)) {
      const page = await read(this.slots.slice(Math.max(from, end - size), end).toArray());
      for (const entry of page.reverse()) yield [entry, --end];
    }
  }

  private advance(folded: Folded<State>, entry: Entry): Folded<State> {
    const state = fold(this.ruleset, folded.state, entry);
    const length = folded.length + 1;
    return { checkpoints: length % STRIDE === 0 ? folded.checkpoints.push(state) : folded.checkpoints, length, state };
  }
}
