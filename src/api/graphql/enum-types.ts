import { registerEnumType } from '@nestjs/graphql';
import type { z } from 'zod';
import { spelledOut } from '../../engine/wording.js';

const registered = new Map<string, object>();

/** The GraphQL enum of a choice, which inputs and answers share. */
export function enumTypeOf(choice: z.ZodEnum): object {
  const { title: name, about: description } = choice.meta() ?? {};
  if (name === undefined) throw new Error('An enum in the API needs a name: declare it with `choice`.');
  const values = choice.options.map(String);
  // Two services in one process can have different games.
  const key = [name, ...values].join();
  let type = registered.get(key);
  if (!type) {
    type = Object.fromEntries(values.map((value) => [value, value]));
    const valuesMap = Object.fromEntries(values.map((value) => [value, { description: `${spelledOut(value)}.` }]));
    registerEnumType(type, { name, description, valuesMap });
    registered.set(key, type);
  }
  return type;
}
