import { z } from 'zod';
import { characterFields } from '../rules/character-fields.js';
import { eventFields, repairField } from '../rules/event-book.js';
import { distinct } from '../rules/lists.js';
import { shape } from '../rules/shapes.js';
import { games } from './games.js';

export const titleOf = (schema: z.ZodType): string => schema.meta()?.title ?? '';

/** A shape that each ruleset has its own kinds of, told apart by one field. */
export interface Family {
  readonly common: z.ZodObject;
  readonly discriminator: string;
  readonly members: ReadonlyMap<string, z.ZodType>;
}

const events = distinct(games.flatMap(({ ruleset }) => ruleset.events.kinds));

export const families = {
  Character: {
    common: shape('Character', 'A character of any ruleset.', characterFields),
    discriminator: 'ruleset',
    members: new Map(games.map(({ ruleset, character }) => [ruleset.id, character])),
  },
  Event: {
    common: shape('Event', 'One fact that followed from a command.', { ...eventFields, repair: repairField }),
    discriminator: 'type',
    members: new Map(events.map(({ type, shown }) => [type, shown])),
  },
} satisfies Record<string, Family>;

if (families.Event.members.size < events.length) throw new Error('Two rulesets have different events of one name.');

export const fightShape: z.ZodType = games.find(({ fight }) => fight)?.fight ?? z.never();
