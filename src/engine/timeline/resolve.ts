import { admit } from '../commands/admit.js';
import { Draft, type Occasion } from '../commands/draft.js';
import type { GameEvent } from '../event-book.js';
import { distinct } from '../lists.js';
import { Refusal, uphold } from '../commands/refusal.js';
import { rulesOf, type Actor, type Command, type Pins, type Ruleset } from '../game.js';
import type { Entry, Intent, Outcome, Repair } from './entry.js';

export interface Resolved<State> {
  readonly outcome: Outcome;
  readonly state: State;
}

function decide<State>(
  ruleset: Ruleset<State>,
  state: State,
  command: Command,
  occasion: Occasion,
): Draft<State, GameEvent> {
  const draft = new Draft(ruleset.events, state, occasion);
  rulesOf(ruleset.commands, command).decide(draft, command.input);
  ruleset.settle?.(draft);
  return draft;
}

export function pin<State>(ruleset: Ruleset<State>, state: State, command: Command, earlier?: Pins): Pins {
  const named = distinct(rulesOf(ruleset.commands, command).characters(command.input));
  const characters = named.map((id) => [id, ruleset.identify(state, id)?.origin ?? ''] as const);
  return { characters, ...ruleset.fights?.pin(state, command, earlier) };
}

/** Makes the entry for a command in live play, or refuses it. */
export function play<State>(
  ruleset: Ruleset<State>,
  state: State,
  given: Command,
  actor: Actor,
  occasion: Occasion & Pick<Intent, 'author'>,
): Entry {
  const { id, author, time, seed } = occasion;
  const command = admit(ruleset, state, given, actor, { entry: id, author: actor.id });
  rulesOf(ruleset.commands, command).checkWhenGiven?.(state, command.input);
  const { events } = decide(ruleset, state, command, occasion);
  return { id, author, time, command, pins: pin(ruleset, state, command), seed, rulesVersion: ruleset.version, events };
}

/** An import can pin an entry to any turn, and passing up to it must not go on for ever. */
const MOST_REPAIRS = 10_000;

/** Resolves an intent where it now stands, after any repairs that it needs, or refuses it. */
export function resolve<State>(ruleset: Ruleset<State>, before: State, intent: Intent): Resolved<State> {
  const { command, pins } = intent;
  const lost = pins.characters.find(([id, origin]) => ruleset.identify(before, id)?.origin !== origin);
  uphold(lost && { rule: 'table.pins', message: `The character "${lost[0]}" that this named was not there.` });

  const repairs: Repair[] = [];
  let state = before;
  for (let repair; (repair = ruleset.fights?.repair(state, command, pins));) {
    if (repairs.length === MOST_REPAIRS)
      uphold({ rule: 'table.pins', message: 'Too much would have had to happen first.' });
    const draft = decide(ruleset, state, repair, intent);
    repairs.push({ command: repair, events: draft.events });
    state = draft.state;
  }
  ruleset.fights?.holdTo(state, command, pins);
  const draft = decide(ruleset, state, command, intent);
  return {
    outcome: { rulesVersion: ruleset.version, ...(repairs.length > 0 && { repairs }), events: draft.events },
    state: draft.state,
  };
}

/** As `resolve`, but what the rules refuse is void, and its repairs are not made. */
export function resolveOrVoid<State>(ruleset: Ruleset<State>, state: State, intent: Intent): Resolved<State> {
  try {
    return resolve(ruleset, state, intent);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return {
      outcome: { rulesVersion: ruleset.version, events: [], void: { rule: error.rule, message: error.message } },
      state,
    };
  }
}
