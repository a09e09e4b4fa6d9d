import { type Command, type Pins, rulesOf } from '../commands/command.js';
import { refuseByRule } from '../commands/refusal.js';
import type { Game } from '../game.js';
import { distinct } from '../lists.js';
import { type Entry, fold } from './entry.js';

/** Records what is implicit as a command is given. An amended command keeps what still fits of its `earlier` pins. */
export function pin<State>(game: Game<State>, state: State, command: Command, earlier?: Pins): Pins {
  const rules = rulesOf(game.commands, command);
  const named = distinct(rules.characters(command.input));
  const characters = named.map((id) => [id, game.identify(state, id)?.origin ?? ''] as const);
  const pins = { characters, ...game.fights?.pin(state, command, earlier) };
  if (!rules.restsOn || characters.some(([, origin]) => origin === '')) return pins;
  const held = Object.entries(rules.restsOn).filter(([, premise]) => premise.holds(state, command.input));
  return { ...pins, facts: held.map(([fact]) => fact) };
}

/** Whether a character is there, and is the one that was pinned if one was. */
export function isThere<State>(game: Game<State>, state: State, { characters }: Pins, id: string): boolean {
  const origin = game.identify(state, id)?.origin;
  return origin !== undefined && origin === (characters.find(([pinned]) => pinned === id)?.[1] ?? origin);
}

export function refuseLost(character: string | undefined): void {
  if (character !== undefined)
    refuseByRule('table.pins', `The character "${character}" that this named was not there.`);
}

/** Refuses a command whose fight or turn is no longer there, or that rested on what is no longer so. */
export function holdTo<State>(game: Game<State>, state: State, command: Command, pins: Pins): void {
  game.fights?.holdTo(state, command, pins);
  for (const fact of pins.facts ?? []) {
    const premise = rulesOf(game.commands, command).restsOn?.[fact];
    if (premise && !premise.holds(state, command.input))
      refuseByRule('table.pins', premise.failure(state, command.input));
  }
}

/** Whether an earlier version of the game may have left out of an entry's pins what today's would put in. */
export function mayLackPins(game: Game, { rulesVersion, command, pins, void: objection }: Entry): boolean {
  if (rulesVersion >= game.version || objection) return false;
  const wasInAFight = pins.turn === undefined && Boolean(pins.openFights?.length);
  return (
    rulesOf(game.commands, command).restsOn !== undefined || (wasInAFight && game.fights?.isAside(command) === true)
  );
}

/** Such an entry with the pins that it would be given today, from the state that it was recorded in. */
export function repinned<State>(game: Game<State>, stateThen: State, entry: Entry): Entry {
  const repaired = fold(game, stateThen, { ...entry, events: [] });
  return { ...entry, pins: pin(game, repaired, entry.command, entry.pins) };
}
