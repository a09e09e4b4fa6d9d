import type { z } from 'zod';
import { CampaignsModule } from '../campaigns/campaigns.module.js';
import type { Games } from '../campaigns/games.js';
import type { Operation } from '../campaigns/operations/operation.js';
import { characterFields } from '../engine/characters/character-fields.js';
import { eventFields, isRepair } from '../engine/event-book.js';
import { picked } from '../engine/lists.js';
import { identifier, shape } from '../engine/shapes.js';
import { refuseCollisions } from './names.js';

/** A shape that each game has its own kinds of, told apart by one field. */
export interface Family {
  readonly common: z.ZodObject;
  readonly discriminator: string;
  readonly members: ReadonlyMap<string, z.ZodType>;
}

/** Stands in where no game has fights, since entries can refer to one all the same. */
const NO_FIGHT = shape('Fight', 'A fight between two sides.', { id: identifier("The fight's id.") });

/** All that both APIs are made from, for one list of games. It refuses games whose names collide. */
export class ApiDescription {
  readonly operations: readonly Operation[];
  readonly families: Readonly<Record<'Character' | 'Event', Family>>;
  readonly fight: z.ZodType;

  constructor(readonly games: Games) {
    const events = games.all.flatMap((game) => game.events.kinds);
    const fights = picked(games.all, (game) => game.fights?.shape);
    if (new Set(fights).size > 1)
      throw new Error('Only one of the games may have fights, since the APIs have one Fight.');
    this.operations = CampaignsModule.operations(games);
    this.fight = fights[0] ?? NO_FIGHT;
    this.families = {
      Character: {
        common: shape('Character', 'A character of any ruleset.', {
          ...characterFields,
          ruleset: games.Ruleset.describe('The ruleset that the character belongs to.'),
        }),
        discriminator: 'ruleset',
        members: new Map(games.all.map(({ id, character }) => [id, character])),
      },
      Event: {
        common: shape('Event', 'One fact that followed from a command.', { ...eventFields, isRepair }),
        discriminator: 'type',
        members: new Map(events.map(({ type, shown }) => [type, shown])),
      },
    };
    const { Character, Event } = this.families;
    const shapes = [Character.common, Event.common, ...Character.members.values(), ...events.map(({ shown }) => shown)];
    refuseCollisions(this.operations, [...shapes, ...fights]);
  }
}
