import { type Command, rulesOf } from '../engine/commands/command.js';
import { Draft } from '../engine/commands/draft.js';
import { Refusal } from '../engine/commands/refusal.js';
import type { Game } from '../engine/game.js';
import type { Entry, Intent } from '../engine/timeline/entry.js';
import type { Edit } from '../engine/timeline/plan-edits.js';

/* What a retcon should come to, by the game's rules alone. Nothing here asks the timeline, not even what is void. */

interface Played<State> {
  readonly state: State;
  /** The command, or what was left of it. None, if the intent is void. */
  readonly done?: Command;
}

function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export function playedAfresh<State>(game: Game<State>, before: State, intent: Intent): Played<State> {
  const { command, pins, trims } = intent;
  const rules = rulesOf(game.commands, command);
  const origins = new Map(pins.characters);
  const isThere = (id: string): boolean => {
    const origin = game.identify(before, id)?.origin;
    return origin !== undefined && (!origins.has(id) || origins.get(id) === origin);
  };
  const after = (state: State, given: Command): State => {
    const stamp = intent.firstId === undefined ? intent : { ...intent, id: intent.firstId, placedAs: intent.id };
    const draft = new Draft(game.events, state, stamp);
    rulesOf(game.commands, given).decide(draft, given.input);
    game.followUp?.(draft);
    return draft.state;
  };
  const tried = (state: State, input: object): Played<State> | undefined =>
    unlessRefused(() => {
      const done = { name: command.name, input };
      if (!rules.characters(input).every(isThere)) return undefined;
      game.fights?.holdTo(state, done, pins);
      if (pins.facts?.some((fact) => rules.restsOn?.[fact]?.holds(state, input) === false)) return undefined;
      return { state: after(state, done), done };
    });
  const trimmed = (state: State): Played<State> | undefined => {
    const kept = rules.trim?.(command.input, {
      state,
      playsOn: trims === 'PLAY_ON',
      allows: (input) => tried(state, input) !== undefined,
      isThere,
      nameOf: (id) => id,
    });
    return kept && tried(state, kept.input);
  };

  const played = unlessRefused(() => {
    if (!trims && ![...origins.keys()].every(isThere)) return undefined;
    let state = before;
    for (let repair; (repair = game.fights?.repair(state, command, pins));) state = after(state, repair);
    return tried(state, command.input) ?? (trims && trimmed(state));
  });
  return played ?? { state: before };
}

/** What each intent comes to in a fresh campaign. */
export function campaignAfresh<State>(game: Game<State>, intents: readonly Intent[]): Played<State>[] {
  let played: Played<State> = { state: game.initialState };
  return intents.map((intent) => (played = playedAfresh(game, played.state, intent)));
}

/** The entries that an edit takes from their place, or amends. */
export function entriesEdited(entries: readonly Entry[], edit: Edit): readonly Entry[] {
  if (edit.action === 'INSERT') return [];
  const positionOf = (id: string): number => entries.findIndex((entry) => entry.id === id);
  const last = edit.action === 'AMEND' ? edit.entry : (edit.through ?? edit.entry);
  return entries.slice(positionOf(edit.entry), positionOf(last) + 1);
}

/** Who gave which command, in order. What a retcon filled in is nobody's. */
export const outlineOf = (entries: readonly Pick<Entry, 'author' | 'command' | 'isFilledIn'>[]): string[] =>
  entries.flatMap(({ author, command, isFilledIn }) => (isFilledIn ? [] : `${command.name} by ${author ?? 'nobody'}`));

/** That outline after a GM's edits, worked out on a plain list. */
export function outlineAfter(entries: readonly Entry[], edits: readonly Edit[], gm: string): string[] {
  const putBefore = (id: string | undefined): string[] =>
    edits.flatMap((edit) => {
      if ((edit.action !== 'INSERT' && edit.action !== 'MOVE') || edit.before !== id) return [];
      return outlineOf(edit.action === 'MOVE' ? entriesEdited(entries, edit) : [{ author: gm, command: edit.command }]);
    });
  const inPlaceOf = (entry: Entry): string[] => {
    const edit = edits.find((each) => entriesEdited(entries, each).includes(entry));
    if (!edit) return outlineOf([entry]);
    return edit.action === 'AMEND' ? outlineOf([{ author: entry.author, command: edit.command }]) : [];
  };
  return [...entries.flatMap((entry) => [...putBefore(entry.id), ...inPlaceOf(entry)]), ...putBefore(undefined)];
}
