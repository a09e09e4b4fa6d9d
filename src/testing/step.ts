import { fail, ok } from 'node:assert/strict';
import { z } from 'zod';
import type { Actor } from '../engine/actor.js';
import { type Command, rulesOf } from '../engine/commands/command.js';
import { Refusal } from '../engine/commands/refusal.js';
import type { Game } from '../engine/game.js';
import { parseInput } from '../engine/input/parse-input.js';
import { Limits } from '../engine/limits.js';
import type { Entry } from '../engine/timeline/entry.js';
import { playedId } from '../engine/timeline/entry-id.js';
import { play } from '../engine/timeline/resolve.js';
import { asStored } from './as-stored.js';

/** A command, its input as a client would send it, and the member who gives it. By default that is the GM, "gm". */
export type Step = readonly [command: string, input: object, by?: string];

/** Any member but "gm" is a player. */
export const actorNamed = (id = 'gm'): Actor => ({ id, role: id === 'gm' ? 'GM' : 'PLAYER' });

export function commandOf(game: Game, [name, input]: Step): Command {
  return { name, input: parseInput(rulesOf(game.commands, { name, input }).input, asStored(input), new Limits()) };
}

export const timeOf = (revision: number): string => new Date(Date.UTC(2030, 0, 1, 0, 0, revision)).toISOString();

/** The entry that a step makes, whose events must be fit to store. Its dice fall the same in every run. */
export function entryOf<State>(game: Game<State>, state: State, step: Step, revision: number, seed: string): Entry {
  const actor = actorNamed(step[2]);
  const time = timeOf(revision);
  const stamp = { id: playedId(revision), author: actor.id, time, seed: game.rollsDice ? seed : undefined };
  const entry = asStored(play(game, state, commandOf(game, step), actor, stamp));
  for (const event of entry.events) {
    const fault = game.events.kindOf(event).stored.safeParse(event).error;
    if (fault) fail(`${event.type} does not fit its declared fields:\n${z.prettifyError(fault)}`);
    ok(
      game.catalogue.some(({ id }) => id === event.rule),
      `${event.type} cites ${event.rule}, which is no rule of the game.`,
    );
  }
  return entry;
}

/** What some work gives, or its refusal. */
export async function orRefusal<Result>(work: () => Result | Promise<Result>): Promise<Result | Refusal> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
