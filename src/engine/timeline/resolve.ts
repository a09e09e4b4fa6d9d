import type { Actor } from '../actor.js';
import { admit } from '../commands/admit.js';
import { type Command, type Pins, rulesOf } from '../commands/command.js';
import { Draft, type EntryStamp } from '../commands/draft.js';
import { Refusal, uphold } from '../commands/refusal.js';
import type { GameEvent } from '../event-book.js';
import type { Game } from '../game.js';
import { distinct } from '../lists.js';
import type { Entry, Intent, Repair, Resolution } from './entry.js';

export interface Resolved<State> {
  readonly resolution: Resolution;
  readonly state: State;
}

function decide<State>(game: Game<State>, state: State, command: Command, stamp: EntryStamp): Draft<State, GameEvent> {
  const draft = new Draft(game.events, state, stamp);
  rulesOf(game.commands, command).decide(draft, command.input);
  game.followUp?.(draft);
  return draft;
}

export function pin<State>(game: Game<State>, state: State, command: Command, earlier?: Pins): Pins {
  const named = distinct(rulesOf(game.commands, command).characters(command.input));
  const characters = named.map((id) => [id, game.identify(state, id)?.origin ?? ''] as const);
  return { characters, ...game.fights?.pin(state, command, earlier) };
}

/** Makes the entry for a command in live play, or refuses it. */
export function play<State>(
  game: Game<State>,
  state: State,
  given: Command,
  actor: Actor,
  stamp: EntryStamp & Pick<Intent, 'author'>,
): Entry {
  const { id, author, time, seed } = stamp;
  const command = admit(game, state, given, actor, { entry: id, author: actor.id });
  rulesOf(game.commands, command).checkWhenGiven?.(state, command.input);
  const { events } = decide(game, state, command, stamp);
  return { id, author, time, command, pins: pin(game, state, command), seed, rulesVersion: game.version, events };
}

/** An import can pin an entry to any turn, and passing up to it must not go on for ever. */
const MOST_REPAIRS = 10_000;

/** Resolves an intent where it now stands, after any repairs that it needs, or refuses it. */
export function resolve<State>(game: Game<State>, before: State, intent: Intent): Resolved<State> {
  const { command, pins } = intent;
  const lost = pins.characters.find(([id, origin]) => game.identify(before, id)?.origin !== origin);
  uphold(lost && { rule: 'table.pins', message: `The character "${lost[0]}" that this named was not there.` });

  const repairs: Repair[] = [];
  let state = before;
  for (let repair; (repair = game.fights?.repair(state, command, pins));) {
    if (repairs.length === MOST_REPAIRS)
      uphold({ rule: 'table.pins', message: 'Too much would have had to happen first.' });
    const draft = decide(game, state, repair, intent);
    repairs.push({ command: repair, events: draft.events });
    state = draft.state;
  }
  game.fights?.holdTo(state, command, pins);
  const draft = decide(game, state, command, intent);
  return {
    resolution: { rulesVersion: game.version, ...(repairs.length > 0 && { repairs }), events: draft.events },
    state: draft.state,
  };
}

/** As `resolve`, but what the rules refuse is void, and its repairs are not made. */
export function resolveOrVoid<State>(game: Game<State>, state: State, intent: Intent): Resolved<State> {
  try {
    return resolve(game, state, intent);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return {
      resolution: { rulesVersion: game.version, events: [], void: { rule: error.rule, message: error.message } },
      state,
    };
  }
}
