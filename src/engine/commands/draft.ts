import type { EventBook, GameEvent, Stamp } from '../event-book.js';

/** The entry that is being decided. */
export interface EntryStamp extends Stamp {
  /** The secret from which its dice fall. A dry run has none, and shows odds instead. */
  readonly seed?: string;
}

/** A resolution in the making: the events so far, and the state that they lead to. */
export class Draft<State, Event extends GameEvent> {
  readonly events: Event[] = [];

  constructor(
    private readonly book: EventBook<State, Event>,
    private current: State,
    readonly entry: EntryStamp,
  ) {}

  get state(): State {
    return this.current;
  }

  emit(event: Event): void {
    this.events.push(event);
    this.current = this.book.evolve(this.current, event, this.entry);
  }
}
