import { z } from 'zod';
import type { Operation } from '../campaigns/operations/operation.js';
import { fieldsOfInput, type InputClass } from '../engine/input/input-class.js';
import { firstRepeated, picked } from '../engine/lists.js';
import { fieldsOf } from '../engine/shapes.js';
import { routeOf } from './rest/route.js';

export const titleOf = (schema: z.ZodType): string => schema.meta()?.title ?? '';

/** Games may share a type, such as an event that each applies to its own state, as long as it looks the same in all. */
const outlineOf = (schema: z.ZodType): string =>
  JSON.stringify(
    schema instanceof z.ZodEnum
      ? schema.options
      : fieldsOf(schema).map(([name, { core, description, ...wrappers }]) => [
          name,
          core.type,
          titleOf(core),
          wrappers,
        ]),
  );

function refuseRepeated(what: string, names: readonly string[]): void {
  const repeated = firstRepeated(names);
  if (repeated !== undefined) throw new Error(`Two ${what} "${repeated}". Begin a game's own names with the game's.`);
}

/** All games share one GraphQL schema and one OpenAPI document, where a second thing of one name would hide the first. */
export function refuseCollisions(operations: readonly Operation[], otherShapes: readonly z.ZodType[]): void {
  refuseRepeated(
    'commands or queries are named',
    operations.map(({ name }) => name),
  );
  refuseRepeated(
    'queries have the route',
    picked(operations, routeOf).map(({ method, path }) => `${method} ${path.replaceAll(/{\w+}/g, '{}')}`),
  );

  const types = new Map<InputClass | string, string>();
  const meetShape = (schema: z.ZodType): void => {
    const title = titleOf(schema);
    const key = title && title + outlineOf(schema);
    if (key === '' || types.has(key)) return;
    types.set(key, title);
    for (const [, { core }] of fieldsOf(schema)) meetShape(core);
  };
  const meetInput = (input: InputClass, isNamed: boolean): void => {
    if (types.has(input)) return;
    if (isNamed) types.set(input, input.name);
    for (const { type } of fieldsOfInput(input)) {
      if (type.is === 'CHOICE') meetShape(type.choice);
      if (type.is === 'NESTED') meetInput(type.input, true);
    }
  };
  otherShapes.forEach(meetShape);
  for (const { kind, input, output } of operations) {
    meetShape(output);
    meetInput(input, kind === 'mutation');
  }
  refuseRepeated('different types are named', [...types.values()]);
}
