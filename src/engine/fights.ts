import type { z } from 'zod';
import type { Command, Pins } from './commands/command.js';
import type { GameEvent } from './event-book.js';
import type { Sight } from './secrets/sight.js';

export interface FightSummary {
  readonly id: string;
  /** The entry that started it. */
  readonly origin: string;
  readonly turn: number;
  /** Of a fight that was ended before its last turn was fought, the turn before. */
  readonly lastTurnFought?: number;
  readonly isOver: boolean;
  readonly winner: string | null;
  readonly fighters: readonly string[];
}

/** A command that falls due when nobody has acted for a while. */
export interface Deadline {
  readonly fight: string;
  readonly turn: number;
  readonly waitingSince: string;
  readonly seconds: number;
  readonly command: Command;
}

/** What only a game with fights needs. */
export interface FightRules<State> {
  /** The shape of what `view` gives. */
  readonly shape: z.ZodObject;
  all(state: State): Iterable<{ readonly id: string }>;
  find(state: State, id: string): FightSummary | undefined;
  view(state: State, id: string, sight: Sight): object | undefined;
  open(state: State): readonly string[];
  /** The fight that a character is in. */
  of(state: State, character: string): string | undefined;
  isSparring(state: State, id: string): boolean;
  /** The side that a character is on in a fight, or was. Everyone may know it. */
  sideOf?(state: State, fight: string, character: string): string | undefined;
  /** The entry that declared the move which a hit came of, given the state just before the hit. */
  declarationBehind?(state: State, event: GameEvent): string | undefined;
  /** Pins a command to its fight and turn. An amended command keeps what still fits of its `earlier` pins. */
  pin(state: State, command: Command, earlier?: Pins): Omit<Pins, 'characters'>;
  /** The next ordinary command that must have happened for a recorded one to apply. */
  repair(state: State, command: Command, pins: Pins): Command | undefined;
  /** Refuses a recorded command whose fight or turn is no longer there. */
  holdTo(state: State, command: Command, pins: Pins): void;
  deadlines(state: State): readonly Deadline[];
  /** Whether a command belongs to a turn without being a move in it, as a ruling does. */
  isAside(command: Command): boolean;
  /** The points that these recorded events took their fights to. `latest` is the end of the timeline that has them. */
  milestonesIn(events: readonly GameEvent[], latest: State): Milestone<State>[];
  /** The move by which whoever a fight waits for does nothing. */
  pass(state: State, fight: string): Command | undefined;
  /** What someone who fights on does in place of a repair. */
  playOn(state: State, repair: Command): Command;
}

/** A point that the table saw a fight reach, and that a retcon which keeps the story takes it to again. */
export interface Milestone<State> {
  readonly fight: string;
  /** Every turn before this one had been resolved. */
  readonly turn?: number;
  readonly end?: {
    /** Whether a GM or a truce ended it, so that it is never fought on. */
    readonly isAgreed: boolean;
    /** The command that ends it as it ended then. */
    again(state: State): Command | undefined;
  };
}
