import { type Command, rulesOf } from '../engine/commands/command.js';
import { Draft } from '../engine/commands/draft.js';
import { Refusal } from '../engine/commands/refusal.js';
import type { Game } from '../engine/game.js';
import type { Entry, Intent } from '../engine/timeline/entry.js';
import type { Edit } from '../engine/timeline/plan-edits.js';
import { asStored } from './as-stored.js';

/** Plays an intent by the game's rules alone. It asks nothing of the timeline, not even what is void. */
function playedAfresh<State>(game: Game<State>, before: State, intent: Intent): State {
  const { command, pins } = intent;
  if (pins.characters.some(([id, origin]) => game.identify(before, id)?.origin !== origin)) return before;
  const after = (state: State, given: Command): State => {
    const draft = new Draft(game.events, state, intent);
    rulesOf(game.commands, given).decide(draft, given.input);
    game.followUp?.(draft);
    return draft.state;
  };
  try {
    let state = before;
    for (let repair; (repair = game.fights?.repair(state, command, pins));) state = after(state, repair);
    game.fights?.holdTo(state, command, pins);
    return after(state, command);
  } catch (error) {
    if (error instanceof Refusal) return before;
    throw error;
  }
}

/** The state after each intent, in a fresh campaign. */
export function statesAfresh<State>(game: Game<State>, intents: readonly Intent[]): State[] {
  let state = game.initialState;
  return intents.map((intent) => asStored((state = playedAfresh(game, state, intent))));
}

/** The names of a timeline's commands after an edit, worked out on a plain list. */
export const namesAfter = (entries: readonly Entry[], edit: Edit): string[] =>
  entries.flatMap(({ id, command: { name } }) => {
    if (edit.action === 'INSERT') return edit.before === id ? [edit.command.name, name] : name;
    if (edit.entry !== id) return name;
    return edit.action === 'AMEND' ? edit.command.name : [];
  });
