import type { z } from 'zod';
import type { Game } from '../engine/game.js';
import type { InputClass } from '../engine/input/input-class.js';
import { firstRepeated } from '../engine/lists.js';
import { choice } from '../engine/shapes.js';
import { NarrateInput } from '../engine/spoken-story/narrate.js';

/** The games that this service plays. */
export class Games {
  /** The enum of their ids. */
  readonly Ruleset: z.ZodEnum<Record<string, string>>;
  /** Every game has `narrate`, which is listed once. */
  readonly commands: readonly (readonly [name: string, input: InputClass])[];

  constructor(readonly all: readonly Game[]) {
    const ids = all.map(({ id }) => id);
    if (ids.length === 0) throw new Error('Annals needs at least one game.');
    const repeated = firstRepeated(ids);
    if (repeated !== undefined) throw new Error(`Two games have the id ${repeated}.`);
    this.Ruleset = choice('Ruleset', 'A game that a campaign can play.', ids);
    const own = all.flatMap(({ commands }) =>
      Object.entries(commands).flatMap(([name, { input }]) => (name === 'narrate' ? [] : [[name, input] as const])),
    );
    this.commands = [...own, ['narrate', NarrateInput]];
  }

  get(id: string): Game {
    const game = this.all.find((candidate) => candidate.id === id);
    if (!game) throw new GameNotLoaded(`it plays ${id}, a game that this service was not started with`);
    return game;
  }
}

export class GameNotLoaded extends Error {}
