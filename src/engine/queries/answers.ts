import { z } from 'zod';
import type { CharacterView } from '../characters/character-fields.js';
import type { GameEvent } from '../event-book.js';
import type { InputClass } from '../input/input-class.js';
import { type Fields, flag, identifier, listOf, reference, shape, text, whole } from '../shapes.js';
import type { Page } from './page.js';

/* The shapes that many answers share. */

/** What each game gives a shape of its own. */
export type Polymorph = 'Character' | 'Event' | 'Fight' | 'CommandInput';

declare module 'zod' {
  interface GlobalMeta {
    polymorph?: Polymorph;
    /** Its values carry the moment at which the references in them are followed. */
    hasOwnMoment?: boolean;
    /** Its values are as another moment had them than the one at which the answer is read. */
    isVersion?: boolean;
  }
}

const polymorph = <Value>(kind: Polymorph, description: string): z.ZodType<Value> =>
  z.custom<Value>().meta({ polymorph: kind, description });

export const anyCharacter = (description: string): z.ZodType<CharacterView> => polymorph('Character', description);
export const anyEvent = (description: string): z.ZodType<GameEvent> => polymorph('Event', description);
export const anyFight = (description: string): z.ZodType<object> => polymorph('Fight', description);

/** It goes with a field `command` beside it, under whose name GraphQL gives it. */
export const commandInput = (description: string): z.ZodType<object> => polymorph('CommandInput', description);

/** The input class of each shape whose values are to be sent back as they are. Zod's own metadata can't hold a class. */
export const sentAs = new WeakMap<z.ZodType, InputClass>();

export function asInput<Value extends object>(input: InputClass<Value>, description: string): z.ZodType<Value> {
  const schema = z.custom<Value>().describe(description);
  sentAs.set(schema, input);
  return schema;
}

export const revision = whole("The campaign's revision after the write.");

export const MemberName = shape('MemberName', 'A member of the campaign.', {
  id: identifier("The member's id."),
  name: text("The member's name."),
});

export const ObjectionView = shape('Objection', 'Why the rules refuse something.', {
  rule: text("The id of the catalogue's rule that says so."),
  message: text('A sentence that a player understands.'),
});

export const Repair = shape(
  'Repair',
  'An ordinary command that must have happened for an entry to apply after a retcon.',
  {
    command: text("The command's name."),
    input: commandInput('Its input.').nullable(),
  },
);

export const Entry = shape('Entry', 'One accepted command, and the events that followed from it.', {
  id: identifier('Opaque, and never changes.'),
  command: text("The command's name."),
  input: commandInput(
    'Its input with defaults filled in, which can be sent back as it is. Null if it holds a secret of someone else.',
  ).nullable(),
  author: MemberName.describe('Who gave it. Null for the service itself, and where the input is secret.').nullable(),
  time: text('When it was given, in ISO 8601. One that a retcon inserted takes the time of the entry after it.'),
  fight: reference('Fight', 'The fight that it belongs to.').nullable(),
  turn: whole('The turn of that fight that it belongs to.').nullable(),
  events: listOf(
    anyEvent('An event.'),
    'What followed, as far as the viewer may see. The events of its repairs come first.',
  ),
  text: text('Those events, narrated.'),
  repairs: listOf(Repair, 'What a retcon had to assume for it to apply.'),
  isVoid: flag('Whether a retcon left it with no effect. It applies again if a later retcon lets it.'),
  voidReason: ObjectionView.describe('Why it is void. For GMs only.').nullable(),
  retcon: identifier('The retcon that last amended or inserted it.').nullable(),
  publicNote: text(
    'What the table was told of the latest retcon that changed it and has not been reverted.',
  ).nullable(),
  firstId: identifier('The id that it had before a retcon first moved it.').nullable(),
  isFilledIn: flag(
    'Whether a retcon made it up, to keep an ending or to play a fight on. It is dropped if it stops applying.',
  ),
  isTrimmed: flag(
    'Whether only a part of its input is legal, and was done. It is whole again if a later retcon lets it.',
  ),
  leftOut: listOf(text('A part.'), 'What was trimmed off it. For GMs only.').nullable(),
});

/** An entry as some revision had it, which no client may take for the entry as it stands. */
export const entryVersion = (description: string): typeof Entry => Entry.meta({ description, isVersion: true });

export const PageInfo = shape('PageInfo', 'Where a page stands in its list.', {
  hasNextPage: flag('Whether there is more after it.'),
  hasPreviousPage: flag('Whether there is more before it.'),
  startCursor: text('Give it as `before` for the page before.').nullable(),
  endCursor: text('Give it as `after` for the page after.').nullable(),
});

export function connectionFields<Node>(
  name: string,
  node: z.ZodType<Node>,
): { [Field in keyof Page<Node>]: z.ZodType<Page<Node>[Field]> } {
  const edge = shape(`${name}Edge`, 'An item of a page, with its cursor.', {
    cursor: text("The item's cursor."),
    node: node.describe('The item.'),
  });
  return {
    nodes: listOf(node, 'The items of the page.'),
    edges: listOf(edge, 'The same items, each with its cursor.'),
    pageInfo: PageInfo,
  } satisfies Fields;
}

/** A Relay connection. */
export const connection = <Node>(name: string, about: string, node: z.ZodType<Node>): z.ZodType<Page<Node>> =>
  shape(`${name}Connection`, `A page of ${about}.`, connectionFields(name, node));
