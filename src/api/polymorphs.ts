import { deepEqual } from 'fast-equals';
import { z } from 'zod';
import { games, RulesetName } from '../campaigns/games.js';
import { characterFields } from '../engine/characters/character-fields.js';
import { eventFields, isRepair } from '../engine/event-book.js';
import { distinct } from '../engine/lists.js';
import { shape } from '../engine/shapes.js';

export const titleOf = (schema: z.ZodType): string => schema.meta()?.title ?? '';

/** A shape that each ruleset has its own kinds of, told apart by one field. */
export interface Family {
  readonly common: z.ZodObject;
  readonly discriminator: string;
  readonly members: ReadonlyMap<string, z.ZodType>;
}

const events = distinct(games.flatMap((game) => game.events.kinds));

export const families = {
  Character: {
    common: shape('Character', 'A character of any ruleset.', {
      ...characterFields,
      ruleset: RulesetName.describe('The ruleset that the character belongs to.'),
    }),
    discriminator: 'ruleset',
    members: new Map(games.map(({ id, character }) => [id, character])),
  },
  Event: {
    common: shape('Event', 'One fact that followed from a command.', { ...eventFields, isRepair }),
    discriminator: 'type',
    members: new Map(events.map(({ type, shown }) => [type, shown])),
  },
} satisfies Record<string, Family>;

// Rulesets may share an event, each applying it to its own state, as long as it looks the same in all of them.
for (const { type, shown } of events) {
  const published = families.Event.members.get(type);
  if (published && published !== shown && !deepEqual(z.toJSONSchema(published), z.toJSONSchema(shown)))
    throw new Error(`Two rulesets have different events named ${type}.`);
}

export const fightShape: z.ZodType = games.find(({ fights }) => fights)?.fights?.shape ?? z.never();
