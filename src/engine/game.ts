import type { Demo } from './demo.js';
import type { GameEvent } from './event-book.js';
import type { GameRules } from './game-rules.js';
import type { GameQuery } from './queries/query.js';

/** A game as one value: its rules, and the reads that it adds to the API. */
export interface Game<State = unknown, Event extends GameEvent = GameEvent> extends GameRules<State, Event> {
  readonly queries: readonly GameQuery<State>[];
  readonly demo?: Demo;
}
