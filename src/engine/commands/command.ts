import type { Actor } from '../actor.js';
import type { GameEvent } from '../event-book.js';
import type { InputClass } from '../input/input-class.js';
import type { Sight } from '../secrets/sight.js';
import type { Correcting, Proposed } from './correction.js';
import type { Draft } from './draft.js';
import type { Trim, Trimming } from './trim.js';

/** What someone asks for. */
export interface Command {
  readonly name: string;
  readonly input: object;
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
  /** The fight during which words were said. They are told with it, and hold whatever becomes of it. */
  readonly during?: string;
  /** Those of the facts that its command can rest on which held. */
  readonly facts?: readonly string[];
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

/** Something that may be so when a command is given, and be the reason for it, though the rules don't ask for it. */
export interface Premise<State, Input> {
  holds(state: State, input: Input): boolean;
  /** Why the entry is void, once it no longer does. */
  failure(state: State, input: Input): string;
}

/** All that a game knows about one command. */
export interface CommandRules<State, Event extends GameEvent, Input extends object = object> {
  /** Its input's class, which gives its mutation, its route, its OpenAPI schema and its case of a retcon's command. */
  readonly input: InputClass<Input>;
  /** It only records words. No fight waits for it, is moved on by it, or is repaired for it. */
  readonly isOnlyWords?: true;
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
  /** By name. One that held when the command was given must still hold after a retcon. */
  readonly restsOn?: Readonly<Record<string, Premise<State, Input>>>;
  /** What is left of an input that a retcon has made illegal as a whole. With nothing left, the entry is void. */
  trim?(input: Input, trimming: Trimming<State, Input>): Trim<Input> | undefined;
  /** The usual retcons of its entry, beside striking it. `input` is what was done, if the entry is trimmed. */
  corrections?(input: Input, correcting: Correcting<State, Input>): Iterable<Proposed<Input>>;
  /** The fighters whose moves it is. It is struck with one who is left out of the fight, if it is theirs alone. */
  movers?(input: Input): readonly string[];
  /** The input without what ties it to its place, such as the turn that it names, for when its entry is moved. */
  unplaced?(input: Input): Input;
}

export function rulesOf<Rules>(commands: Readonly<Record<string, Rules>>, { name }: Command): Rules {
  const rules = Object.hasOwn(commands, name) ? commands[name] : undefined;
  if (!rules) throw new Error(`The ruleset has no command named ${name}.`);
  return rules;
}
