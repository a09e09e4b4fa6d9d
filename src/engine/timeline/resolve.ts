import type { Actor } from '../actor.js';
import { admit } from '../commands/admit.js';
import { type Command, rulesOf } from '../commands/command.js';
import { Draft, type EntryStamp } from '../commands/draft.js';
import { Refusal, refusalBy, refuseByRule } from '../commands/refusal.js';
import type { GameEvent } from '../event-book.js';
import type { Game } from '../game.js';
import { type Entry, type Intent, type Repair, type Resolution, stampFor } from './entry.js';
import { holdTo, isThere, pin, refuseLost } from './pins.js';

export interface Resolved<State> {
  readonly resolution: Resolution;
  readonly state: State;
}

function decide<State>(game: Game<State>, state: State, command: Command, stamp: EntryStamp): Draft<State, GameEvent> {
  const draft = new Draft(game.events, state, stamp);
  const rules = rulesOf(game.commands, command);
  rules.decide(draft, command.input);
  if (!rules.isOnlyWords) game.followUp?.(draft);
  return draft;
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

/** What a command keeps of an intent that is not legal as a whole. `attempt` decides a command in the intent's place. */
function trim<State>(
  game: Game<State>,
  state: State,
  intent: Intent,
  attempt: (command: Command) => unknown,
): Resolution['trimmed'] {
  const { command, pins, trims } = intent;
  const rules = rulesOf(game.commands, command);
  const isInPlace = pins.turn === undefined || game.fights?.find(state, pins.fight?.[0] ?? '')?.isOver === false;
  if (!trims || !isInPlace) return undefined;
  const kept = rules.trim?.(command.input, {
    state,
    playsOn: trims === 'PLAY_ON',
    allows: (input) => !refusalBy(() => attempt({ name: command.name, input })),
    isThere: (id) => isThere(game, state, pins, id),
    nameOf: (id) => (isThere(game, state, pins, id) ? game.identify(state, id)?.name : undefined) ?? `"${id}"`,
  });
  return kept && { command: { name: command.name, input: kept.input }, leftOut: kept.leftOut };
}

/** Resolves an intent where it now stands, after any repairs that it needs, or refuses it. */
export function resolve<State>(game: Game<State>, before: State, intent: Intent): Resolved<State> {
  const { command, pins } = intent;
  const stamp = stampFor(intent);
  const lost = pins.characters.find(([id, origin]) => game.identify(before, id)?.origin !== origin)?.[0];
  if (!intent.trims) refuseLost(lost);

  const repairs: Repair[] = [];
  let state = before;
  for (let repair; (repair = game.fights?.repair(state, command, pins));) {
    if (repairs.length === MOST_REPAIRS) refuseByRule('table.pins', 'Too much would have had to happen first.');
    const draft = decide(game, state, repair, stamp);
    repairs.push({ command: repair, events: draft.events });
    state = draft.state;
  }

  const attempt = (given: Command, trimmed?: Resolution['trimmed']): Resolved<State> => {
    const named = lost === undefined ? [] : rulesOf(game.commands, given).characters(given.input);
    refuseLost(named.find((id) => !isThere(game, state, pins, id)));
    holdTo(game, state, given, pins);
    const { events, state: after } = decide(game, state, given, stamp);
    const resolution = { rulesVersion: game.version, ...(repairs.length > 0 && { repairs }), events };
    return { resolution: trimmed ? { ...resolution, trimmed } : resolution, state: after };
  };
  try {
    return attempt(command);
  } catch (error) {
    const trimmed = error instanceof Refusal && trim(game, state, intent, attempt);
    if (!trimmed || refusalBy(() => attempt(trimmed.command))) throw error;
    return attempt(trimmed.command, trimmed);
  }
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
