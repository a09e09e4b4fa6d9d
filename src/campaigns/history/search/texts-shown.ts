import { z } from 'zod';
import { rulesOf } from '../../../engine/commands/command.js';
import { eventFields } from '../../../engine/event-book.js';
import { fieldsOfInput, type FieldType } from '../../../engine/input/input-class.js';
import { fieldsOf, isRecord } from '../../../engine/shapes.js';
import type { EntryView } from '../../reading/entry-view.js';
import type { Reading } from '../../reading/reading.js';

/** The texts and choices in an entry's view. Ids are no words, and would find a character by a name it has lost. */
export function textsShown(view: EntryView, { game, sight }: Reading): string[] {
  const { text, publicNote, leftOut, command, input, events } = view;
  // The story varies its words, and whoever looks for "attacks" means every attack.
  const plain = game.events.narrate(events, (id) => sight.nameOf(id));
  const texts = new Set([text, plain, publicNote ?? '', ...(leftOut ?? [])]);

  const gatherInput = (type: FieldType, value: unknown): void => {
    if (Array.isArray(value)) for (const item of value) gatherInput(type, item);
    else if (typeof value === 'string' && type.is !== 'ID') texts.add(value);
    else if (isRecord(value) && type.is === 'NESTED')
      for (const field of fieldsOfInput(type.input)) gatherInput(field.type, value[field.name]);
  };
  const gatherShape = (schema: z.ZodType, value: unknown): void => {
    if (Array.isArray(value)) for (const item of value) gatherShape(schema, item);
    else if (typeof value === 'string' && isWords(schema)) texts.add(value);
    else if (isRecord(value)) for (const [name, { core }] of fieldsOf(schema)) gatherShape(core, value[name]);
  };

  if (input) gatherInput({ is: 'NESTED', input: rulesOf(game.commands, { name: command, input }).input }, input);
  for (const event of events) gatherShape(game.events.kindOf(event).shown, event);
  return [...texts];
}

/** An event's type and rule are ids too. */
const isWords = (schema: z.ZodType): boolean =>
  !(schema instanceof z.ZodLiteral) && schema !== eventFields.rule && !schema.meta()?.isId;
