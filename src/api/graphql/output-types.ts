import {
  Field,
  type FieldMiddleware,
  Float,
  ID,
  Int,
  InterfaceType,
  ObjectType,
  type ReturnTypeFuncValue,
} from '@nestjs/graphql';
import { z } from 'zod';
import { MOMENT, Reading } from '../../campaigns/reading/reading.js';
import { Entry } from '../../engine/queries/answers.js';
import { fieldsOf, isRecord, type Referent, type Unwrapped } from '../../engine/shapes.js';
import { families, type Family, fightShape, titleOf } from '../polymorphs.js';
import { CommandArguments } from './command-echo.js';
import { readAt, readingOf } from './context.js';
import { enumTypeOf } from './enum-types.js';

/* Turns the shapes in which answers are declared into the classes that Nest builds the schema from. */

export type OutputClass = new () => object;

const classes = new Map<string, OutputClass>();

const follow: Record<Referent, (reading: Reading, id: string) => unknown> = {
  Character: (reading, id) => reading.character(id),
  Fight: (reading, id) => reading.fight(id),
  Entry: (reading, id) => reading.entry(id),
};

const valueAt = (source: unknown, name: string): unknown => (isRecord(source) ? source[name] : undefined);

/** An object that carries a moment of its own passes it on to all that is under it. */
const ownMoment: FieldMiddleware = ({ source, info }, next) => {
  const reading: unknown = isRecord(source) && Reflect.get(source, MOMENT);
  if (info && reading instanceof Reading) readAt(info, reading);
  return next();
};

const following =
  (referent: Referent, name: string): FieldMiddleware =>
  async ({ source, info }) => {
    const reading = info && readingOf(info);
    const find = async (id: unknown): Promise<unknown> =>
      reading && typeof id === 'string' ? await follow[referent](reading, id) : undefined;
    const ids = valueAt(source, name);
    return Array.isArray(ids) ? (await Promise.all(ids.map(find))).filter(Boolean) : find(ids);
  };

const underItsCommand: FieldMiddleware = ({ source }) => {
  const input = valueAt(source, 'input');
  return input ? { [String(valueAt(source, 'command'))]: input } : null;
};

function typeNamed(name: Referent | 'Event' | 'CommandInput'): OutputClass {
  if (name === 'Character' || name === 'Event') return interfaceOf(families[name]);
  return classOf({ Entry, Fight: fightShape, CommandInput: CommandArguments }[name]);
}

export function graphqlTypeOf(core: z.ZodType): ReturnTypeFuncValue {
  const { polymorph, isId } = core.meta() ?? {};
  if (polymorph) return typeNamed(polymorph);
  if (core instanceof z.ZodEnum) return enumTypeOf(core);
  if (core instanceof z.ZodObject) return classOf(core);
  if (core instanceof z.ZodBoolean) return Boolean;
  if (core instanceof z.ZodNumber) return core.format === 'safeint' ? Int : Float;
  return isId ? ID : String;
}

function addField(target: OutputClass, name: string, field: Unwrapped, always: readonly FieldMiddleware[]): void {
  const { core, description, isList } = field;
  const nullable = field.isNullable || field.isOptional;
  const add = (
    key: string,
    type: ReturnTypeFuncValue,
    options: { description: string; nullable: boolean },
    ...middleware: FieldMiddleware[]
  ): void => {
    Field(() => (isList ? [type] : type), { ...options, middleware: [...always, ...middleware] })(
      Reflect.getPrototypeOf(new target()) ?? {},
      key,
    );
  };
  const { referent, polymorph } = core.meta() ?? {};
  if (!referent) {
    add(
      name,
      graphqlTypeOf(core),
      { description, nullable },
      ...(polymorph === 'CommandInput' ? [underItsCommand] : []),
    );
    return;
  }
  // What is referred to may be gone at the moment of reading, as after an undo. Its id is there all the same.
  add(name, typeNamed(referent), { description, nullable: nullable || !isList }, following(referent, name));
  const idField = isList ? `${name.replace(/s$/, '')}Ids` : `${name}Id`;
  add(idField, ID, { description: `The id${isList ? 's' : ''} of \`${name}\`.`, nullable }, ({ source }) =>
    valueAt(source, name),
  );
}

function define(
  schema: z.ZodType,
  decorate: (name: string, description?: string) => ClassDecorator,
  family?: Family,
): OutputClass {
  const { title: name, about, hasOwnMoment } = schema.meta() ?? {};
  if (name === undefined) throw new Error('An object in the API needs a name: declare it with `shape`.');
  const known = classes.get(name);
  if (known) return known;
  const target: OutputClass = Object.defineProperty(class extends Object {}, 'name', { value: name });
  classes.set(name, target);
  decorate(name, about)(target);
  // GraphQL has no type for a single value, so the field that tells a family's members apart is typed as the family's.
  const fields = new Map(fieldsOf(schema));
  for (const [key, field] of family ? fieldsOf(family.common) : [])
    if (key === family?.discriminator) fields.set(key, field);
  for (const [key, field] of fields) addField(target, key, field, hasOwnMoment ? [ownMoment] : []);
  return target;
}

function interfaceOf({ common, discriminator, members }: Family): OutputClass {
  const resolveType = (value: unknown): string | undefined => {
    const member = members.get(String(valueAt(value, discriminator)));
    return member && titleOf(member);
  };
  return define(common, (name, description) => InterfaceType(name, { description, resolveType }));
}

export function classOf(schema: z.ZodType): OutputClass {
  const family = Object.values<Family>(families).find(({ members }) =>
    [...members.values()].some((member) => titleOf(member) === titleOf(schema)),
  );
  return define(
    schema,
    (name, description) => ObjectType(name, { description, implements: family && interfaceOf(family) }),
    family,
  );
}

/** The types that no field names, since they are reached only through their interface. */
export const orphanedTypes = (): OutputClass[] =>
  Object.values<Family>(families).flatMap(({ members }) => [...members.values()].map(classOf));
