import { Map } from 'immutable';
import type { Game } from '../game.js';
import { distinct, picked } from '../lists.js';
import { bisect } from './bisect.js';
import { Checkpoints } from './checkpoints.js';
import { type Entry, fold } from './entry.js';
import { placeOf } from './entry-id.js';
import { type Runs, runsWithin } from './runs.js';
import { type Slot, Slots } from './slots.js';

/** Gives the entries in these slots. Long work asks a page at a time, so this is also where it yields to other work. */
export type ReadEntries = (slots: readonly Slot[]) => Promise<Entry[]>;

const PAGE = 128;
/** A page of ordinary play has fewer. One of crowds and battles is handed on in parts. */
export const EVENTS_BETWEEN_PAUSES = 1000;

/** A measure of the work of folding or resolving an entry. */
export const countOfEvents = ({ events, repairs }: Entry): number =>
  repairs?.reduce((count, repair) => count + repair.events.length, events.length) ?? events.length;

/** Reading nothing still yields. */
export async function pauseIn(read: ReadEntries): Promise<void> {
  await read([]);
}

/** The entries in story order. Immutable. It holds where each entry is kept, and not the entries. */
export class Timeline<State = unknown> {
  private constructor(
    readonly game: Game<State>,
    readonly slots: Slots,
    /** How far it has been folded. */
    readonly checkpoints: Checkpoints<State>,
    /** For the first id of each entry that was ever moved, the ids that it has had since. */
    private readonly moves: Map<string, readonly string[]>,
  ) {}

  static empty<State>(game: Game<State>): Timeline<State> {
    return new Timeline(game, Slots.of(), Checkpoints.from(game.initialState), Map());
  }

  get length(): number {
    return this.slots.size;
  }

  /** How many entries are still to be folded. */
  get backlog(): number {
    return this.length - this.checkpoints.length;
  }

  /** The state after the last entry, of a timeline that is folded. */
  get state(): State {
    if (this.backlog > 0) throw new Error('The timeline has not been folded.');
    return this.checkpoints.state;
  }

  append(slot: Slot, entry: Entry): Timeline<State> {
    const { game, checkpoints } = this;
    return new Timeline(
      game,
      this.slots.push(slot),
      this.backlog > 0 ? checkpoints : checkpoints.onTo(fold(game, checkpoints.state, entry)),
      this.moves,
    );
  }

  /** A timeline of other slots, of which the first `shared` are the same as these. */
  branch(slots: Slots, shared: number): Timeline<State> {
    return new Timeline(this.game, slots, this.checkpoints.backTo(shared), this.moves);
  }

  /** The same timeline, with a fold of its own entries that was made elsewhere, if that has come further. */
  following(checkpoints: Checkpoints<State> | undefined): Timeline<State> {
    const usable = checkpoints?.backTo(this.length);
    return usable && usable.length > this.checkpoints.length
      ? new Timeline(this.game, this.slots, usable, this.moves)
      : this;
  }

  /** The same timeline, able to find those of these entries that were moved. */
  knowing(entries: readonly Entry[]): Timeline<State> {
    const moves = entries.reduce(
      (all, { id, firstId }) =>
        firstId === undefined ? all : all.update(firstId, [], (ids) => distinct([id, ...ids])),
      this.moves,
    );
    return new Timeline(this.game, this.slots, this.checkpoints, moves);
  }

  /** The first so many entries. */
  upTo(length: number): Timeline<State> {
    return length === this.length ? this : this.branch(this.slots.upTo(length), length);
  }

  /** Folds whatever has not been folded yet. */
  async folded(read: ReadEntries): Promise<Timeline<State>> {
    if (this.backlog === 0) return this;
    let { checkpoints } = this;
    for await (const page of this.pages(read, checkpoints.length)) {
      for (const entry of page) checkpoints = checkpoints.onTo(fold(this.game, checkpoints.state, entry));
    }
    return new Timeline(this.game, this.slots, checkpoints, this.moves);
  }

  async stateAfter(length: number, read: ReadEntries): Promise<State> {
    return (await this.upTo(length).folded(read)).state;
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

  /** The position of the entry that the state knows by an id, such as a character's origin, wherever it was moved to. */
  locate(id: string): number | undefined {
    return picked([id, ...this.moves.get(id, [])], (each) => this.positionOf(each))[0];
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
    for (let start = from; start < to; start += PAGE) {
      let [part, events] = [new Array<Entry>(), 0];
      for (const entry of await read(this.slots.between(start, Math.min(start + PAGE, to)))) {
        if (events >= EVENTS_BETWEEN_PAUSES) {
          yield part;
          await pauseIn(read);
          [part, events] = [[], 0];
        }
        part.push(entry);
        events += countOfEvents(entry);
      }
      yield part;
    }
  }

  /** Each entry with its position, from `from` up to but not including `to`. */
  async *forwards(read: ReadEntries, from = 0, to = this.length): AsyncGenerator<readonly [Entry, number]> {
    let position = from;
    for await (const page of this.pages(read, from, to)) {
      for (const entry of page) yield [entry, position++];
    }
  }

  /** Each entry with its position, in either direction, and only at some places if they are given. */
  async *walk(
    read: ReadEntries,
    [from, to]: readonly [from: number, to: number],
    backwards: boolean,
    places?: Readonly<Runs>,
  ): AsyncGenerator<readonly [Entry, number]> {
    const [first, last] = [this.slots.get(from), this.slots.get(to - 1)];
    if (!first || !last || from >= to) return;
    const whole = [placeOf(first.id), placeOf(last.id)] as const;
    for (const [opens, closes] of places ? runsWithin(places, whole, backwards) : [whole]) {
      const [start, end] = [Math.max(from, this.positionAt(opens)), Math.min(to, this.positionAt(closes + 1))];
      yield* backwards ? this.backwards(read, start, end) : this.forwards(read, start, end);
    }
  }

  /** As `forwards`, the last first. Most walks stop soon, so the pages start small. */
  async *backwards(read: ReadEntries, from = 0, to = this.length): AsyncGenerator<readonly [Entry, number]> {
    for (let end = to, size = 4; end > from; size = Math.min(2 * size, PAGE)) {
      const page = await read(this.slots.between(Math.max(from, end - size), end));
      for (const entry of page.reverse()) yield [entry, --end];
    }
  }
}
