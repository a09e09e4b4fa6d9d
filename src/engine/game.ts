import type { z } from 'zod';
import type { Demo } from './demo.js';
import type { GameEvent } from './event-book.js';
import type { GameRules } from './game-rules.js';
import type { GameQuery, Table } from './queries/query.js';

/** A game as one value: its rules, and the reads that it adds to the API. */
export interface Game<State = unknown, Event extends GameEvent = GameEvent> extends GameRules<State, Event> {
  readonly queries: readonly GameQuery<State>[];
  readonly demo?: Demo;
  /** What a game with fights waits for, as a GM who plays every part in a rehearsal is asked it: of all, or of one. */
  readonly prompts?: { readonly shape: z.ZodType; ofEveryone(table: Table<State>, only?: string): Promise<object> };
}
