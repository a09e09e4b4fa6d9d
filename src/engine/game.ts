import type { z } from 'zod';
import type { CatalogueItem } from './catalogue.js';
import type { Draft } from './commands/draft.js';
import type { Demo } from './demo.js';
import type { EventBook, GameEvent } from './event-book.js';
import type { InputClass } from './input/input-class.js';
import type { GameQuery } from './queries/query.js';
import type { Audience, Identity, Sight } from './secrets/sight.js';

/** What someone asks for. */
export interface Command {
  readonly name: string;
  readonly input: object;
}

/** Who gives a command, or looks at its result. */
export interface Actor {
  readonly id: string;
  readonly role: 'GM' | 'PLAYER' | 'SPECTATOR';
}

/** What was implicit when a command was given. After a retcon it applies there, or not at all. */
export interface Pins {
  /** Each character that the command names, with the entry that created it. */
  readonly characters: readonly (readonly [character: string, origin: string])[];
  /** The fight that the command belongs to, with the entry that started it. */
  readonly fight?: readonly [fight: string, origin: string];
  /** The turn of that fight that the command belongs to. */
  readonly turn?: number;
  /** The fights that were open, with the turn that each had reached. */
  readonly openFights?: readonly (readonly [fight: string, turn: number])[];
}

/** What an input's defaults are taken from. */
export interface Origin<Input> {
  readonly entry: string;
  readonly author: string;
  /** The GM who amends it. */
  readonly amendedBy?: string;
  /** The input that this one amends, if it is of the same command. */
  readonly amends?: Input;
}

/** All that a ruleset knows about one command. */
export interface CommandRules<State, Event extends GameEvent, Input extends object = object> {
  /** The existing characters that the input names. */
  characters(input: Input): readonly string[];
  /** The members that the input names. */
  members?(input: Input): readonly string[];
  /** Fills in the defaults that depend on who gives the command, and when. */
  complete?(input: Input, origin: Origin<Input>, state: State, actor: Actor): Input;
  /** Those of them that `decide` can't do without, by path. An import that lacks one is refused. */
  needs?(input: Input): Readonly<Record<string, unknown>>;
  /** Refuses an actor who has no right to this. Not asked again when a retcon resolves the entry anew. */
  authorize(state: State, input: Input, actor: Actor): void;
  /**
   * Refuses what is wrong only at the table: a declaration out of order, or real dice that are not the pool.
   * Asked in live play only, so that a changed DEX or rank voids nothing.
   */
  checkWhenGiven?(state: State, input: Input): void;
  /**
   * What the public view tells of a refusal, beyond a lack of rights: the refusal itself if none of this command's rests
   * on a secret, or else what these checks find, which read no secret. Without either it tells no reason.
   */
  readonly refusesOpenly?: true;
  checkOpenly?(state: State, input: Input, actor: Actor): void;
  /** Whether a viewer who is no GM may read the input. */
  isReadable(input: Input, sight: Sight): boolean;
  /** Emits what follows from the command, or refuses it. */
  decide(draft: Draft<State, Event>, input: Input): void;
}

/** A number on a character that events move, such as HP. */
export interface Gauge<State> {
  readonly name: string;
  readonly audience: Audience;
  read(state: State, character: string): number | undefined;
}

export interface CharacterView {
  readonly id: string;
  readonly name: string;
  readonly ruleset: string;
}

export interface FightSummary {
  readonly id: string;
  /** The entry that started it. */
  readonly origin: string;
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

/** The part of a ruleset that only a game with fights needs. */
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
  /** Pins a command to its fight and turn. An amended command keeps what still fits of its `earlier` pins. */
  pin(state: State, command: Command, earlier?: Pins): Omit<Pins, 'characters'>;
  /** The next ordinary command that must have happened for a recorded one to apply. */
  repair(state: State, command: Command, pins: Pins): Command | undefined;
  /** Refuses a recorded command whose fight or turn is no longer there. */
  holdTo(state: State, command: Command, pins: Pins): void;
  deadlines(state: State): readonly Deadline[];
}

/** How likely one outcome of a roll was. */
export interface OutcomeOdds {
  readonly outcome: string;
  /** Exact and in lowest terms, as "5/12". Certainty is "1/1", and no chance is "0/1". */
  readonly fraction: string;
  readonly decimal: number;
}

/** One roll of the dice, in terms that hold for every game. */
export interface Roll {
  /** The kind of check, such as SIMPLE_TEST. Every roll of one kind has the same outcomes. */
  readonly kind: string;
  /** Who rolled. Against an opponent, it is whoever began it, and the outcome is told from their side. */
  readonly character: string;
  readonly outcome: string;
  readonly isSuccess: boolean;
  /** The chance of any outcome that is a success, from 0 to 1. */
  readonly successChance: number;
  /** Every outcome of its kind. They add up to 1. */
  readonly odds: readonly OutcomeOdds[];
  /** Whether any of its faces came from real dice. */
  readonly typedIn: boolean;
}

/** A game. Pure: it has no I/O, clock or randomness but what is handed in. */
export interface Game<State = unknown, Event extends GameEvent = GameEvent> {
  readonly id: string;
  /** Recorded with each outcome. Raise it when a command would resolve differently. */
  readonly version: number;
  /** Whether each entry needs a secret seed. */
  readonly rollsDice: boolean;
  readonly catalogue: readonly CatalogueItem[];
  readonly initialState: State;
  /** Each gives a mutation, a route, an OpenAPI schema and a case of a retcon's command. */
  readonly commands: Readonly<Record<string, CommandRules<State, Event> & { readonly input: InputClass }>>;
  /** The command that sets its house rules. */
  readonly houseRules?: string;
  readonly queries: readonly GameQuery<State>[];
  /** The shape of what `viewCharacter` gives. */
  readonly character: z.ZodObject;
  readonly demo?: Demo;
  readonly events: EventBook<State, Event>;
  readonly gauges: readonly Gauge<State>[];
  readonly fights?: FightRules<State>;
  /** Minutes of game time, in a game that keeps a clock. */
  clock?(state: State): number;
  /** Emits what follows by itself from any command's events, such as a turn that can now resolve. */
  followUp?(draft: Draft<State, Event>): void;
  /** The events of a dry run that someone who is no GM may learn without committing to the command. */
  foreseeable?(events: readonly Event[]): readonly Event[];
  /** The roll that an event records, if any. Give it the event as `events.show` gave it: secret odds make no roll. */
  rollIn?(event: GameEvent): Roll | undefined;
  /** The size of the largest pool that an event rolled, in a game whose pools can grow. */
  diceIn?(event: Event): number;
  /** Every character, oldest first. */
  cast(state: State): Iterable<{ readonly id: string }> & { readonly size: number };
  identify(state: State, character: string): Identity | undefined;
  hasOpenSheets(state: State): boolean;
  /** Takes out of a past state what was written to an NPC while it was hidden from the viewer. */
  veil(then: State, today: State, viewer: Actor): State;
  viewCharacter(state: State, character: string, sight: Sight): CharacterView | undefined;
}

export function rulesOf<Rules>(commands: Readonly<Record<string, Rules>>, { name }: Command): Rules {
  const rules = Object.hasOwn(commands, name) ? commands[name] : undefined;
  if (!rules) throw new Error(`The ruleset has no command named ${name}.`);
  return rules;
}

export function withInputs<Rules extends object>(
  commands: Readonly<Record<string, Rules>>,
  inputs: Readonly<Record<string, InputClass>>,
): Record<string, Rules & { input: InputClass }> {
  return Object.fromEntries(
    Object.entries(inputs).map(([name, input]) => [name, { ...rulesOf(commands, { name, input }), input }]),
  );
}
