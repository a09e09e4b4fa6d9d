import type { z } from 'zod';
import type { CatalogueItem } from './catalogue.js';
import type { CharacterView } from './characters/character-fields.js';
import type { CommandRules } from './commands/command.js';
import type { Draft } from './commands/draft.js';
import type { Roll } from './dice/rolls.js';
import type { Vocabulary } from './differences/difference.js';
import type { EventBook, GameEvent } from './event-book.js';
import type { FightRules } from './fights.js';
import type { LimitName } from './limits.js';
import type { Audience, Secrecy, Sight } from './secrets/sight.js';
import type { Scene } from './spoken-story/scenes.js';

/** A number on a character that events move, such as HP. */
export interface Gauge<State> {
  readonly name: string;
  readonly audience: Audience;
  read(state: State, character: string): number | undefined;
  /**
   * An object of the state from which alone the number follows, if there is one, and that is never put back once it has
   * been replaced. For as long as it stays, `explain` need not watch the number.
   */
  followsFrom?(state: State, character: string): object | undefined;
}

/** Something that an event adds to, and that has a limit. */
export interface Growth<State> {
  readonly limit: LimitName;
  sizeIn(state: State): number;
}

/** A character whom the game waits for. */
export interface Awaited {
  readonly character: string;
  readonly fight: string | null;
  /** The command by which they usually answer. */
  readonly command: string;
}

/** How a game is played. Pure: it has no I/O, clock or randomness but what is handed in. */
export interface GameRules<State = unknown, Event extends GameEvent = GameEvent> extends Secrecy<State> {
  readonly id: string;
  /** Recorded with each resolution. Raise it when a command would resolve differently. */
  readonly version: number;
  /** Whether each entry needs a secret seed. */
  readonly rollsDice: boolean;
  readonly catalogue: readonly CatalogueItem[];
  readonly initialState: State;
  readonly commands: Readonly<Record<string, CommandRules<State, Event>>>;
  /** The command that sets its house rules. */
  readonly houseRules?: string;
  /** The shape of what `viewCharacter` gives. */
  readonly character: z.ZodObject;
  readonly events: EventBook<State, Event>;
  readonly gauges: readonly Gauge<State>[];
  readonly vocabulary?: Vocabulary<State>;
  readonly fights?: FightRules<State>;
  /** Minutes of game time, in a game that keeps a clock. */
  clock?(state: State): number;
  /** Whom it waits for, as far as the viewer may know. */
  awaited?(state: State, sight: Sight): Iterable<Awaited>;
  /** Emits what follows by itself from any command's events, such as a turn that can now resolve. */
  followUp?(draft: Draft<State, Event>): void;
  /** The events of a dry run that someone who is no GM may learn without committing to the command. */
  foreseeable?(events: readonly Event[]): readonly Event[];
  /** The roll that an event records, if any. Give it the event as `events.show` gave it: secret odds make no roll. */
  rollIn?(event: GameEvent): Roll | undefined;
  /** The size of the largest pool that an event rolled, in a game whose pools can grow. */
  diceIn?(event: Event): number;
  /** What an event adds to, beyond the characters and fighters that every game has. */
  growthBy?(event: Event): readonly Growth<State>[];
  /** Whether a character is left out of lists unless asked for. */
  isRetired?(state: State, character: string): boolean;
  /** Every character, oldest first. */
  cast(state: State): Iterable<{ readonly id: string }> & { readonly size: number };
  /** In story order. */
  scenes(state: State): Iterable<Scene>;
  viewCharacter(state: State, character: string, sight: Sight): CharacterView | undefined;
}
