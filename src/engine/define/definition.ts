import type { RuleText } from '../catalogue.js';
import type { CharacterRevealed } from '../characters/character-revealed.js';
import type { CommandRules } from '../commands/command.js';
import type { Objection } from '../commands/refusal.js';
import type { OddsReckoned } from '../dice/rolls.js';
import type { Vocabulary } from '../differences/difference.js';
import type { EventKind, EventOf, GameEvent } from '../event-book.js';
import type { Gauge } from '../game-rules.js';
import type { InputClass } from '../input/input-class.js';
import type { GameQuery } from '../queries/query.js';
import type { BasicSheet, GameState } from './state.js';

/** What a game's commands can emit: its own events, the reveal of an NPC, and a dry run's odds. */
export type EventIn<Kinds extends readonly unknown[]> = EventOf<Kinds[number]> | CharacterRevealed | OddsReckoned;

type MayBeClosed<Rules extends { isReadable: unknown }> = Omit<Rules, 'isReadable'> &
  Partial<Pick<Rules, 'isReadable'>>;

/** A command of a game whose events are `Kinds`. Without `isReadable`, only GMs read its input. */
export type GameCommand<State, Kinds extends readonly unknown[], Input extends object> = MayBeClosed<
  CommandRules<State, EventIn<Kinds> & GameEvent, Input>
>;

/** What is a game's own. Characters, house rules and secrets are added to it. */
export interface GameDefinition<
  Sheet extends object,
  Play,
  HouseRules extends object,
  State = GameState<Sheet, Play, HouseRules>,
> {
  /** Such as MY_GAME, which gives createMyGameCharacter, myGameEditSheet and the like. */
  readonly id: string;
  /** Raise it when a command would resolve differently. By default, 1. */
  readonly version?: number;
  /** Whether each entry gets a secret seed. */
  readonly rollsDice?: boolean;
  /** The rules that events and refusals cite, by id. */
  readonly rules: Readonly<Record<string, RuleText>>;
  /** What is on a sheet beside its name, kind, owner, concept and notes. */
  readonly sheet: InputClass<Sheet>;
  /** Each has a default, which holds until a GM sets another. */
  readonly houseRules?: InputClass<HouseRules>;
  /** What makes a sheet illegal. Asked when a sheet or a house rule changes. */
  objectionTo?(sheet: NoInfer<BasicSheet & Sheet>, houseRules: NoInfer<HouseRules>): Objection | undefined;
  /** `state.play` at the start. */
  readonly play?: Play;
  readonly events: readonly EventKind<NoInfer<State>>[];
  readonly commands: Readonly<Record<string, MayBeClosed<CommandRules<NoInfer<State>, GameEvent>>>>;
  /** Each is asked only about a character who exists. */
  readonly gauges?: readonly Gauge<NoInfer<State>>[];
  /** How a retcon's preview speaks of the game. Without `topics`, it compares `play` field by field. */
  readonly vocabulary?: Vocabulary<NoInfer<State>>;
  readonly queries?: readonly GameQuery<NoInfer<State>>[];
}
