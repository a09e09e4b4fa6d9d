import { z } from 'zod';

/*
 * The vocabulary in which events and views are declared. One declaration gives a shape's TypeScript type,
 * its validation, its GraphQL type and its OpenAPI schema.
 */

export type Fields = Readonly<Record<string, z.ZodType>>;

/** What an id can refer to. GraphQL turns such an id into an object that a query can follow. */
export type Referent = 'Character' | 'Entry' | 'Fight';

export const text = (description: string): z.ZodString => z.string().describe(description);
export const whole = (description: string): z.ZodInt => z.int().describe(description);
export const decimal = (description: string): z.ZodNumber => z.number().describe(description);
export const flag = (description: string): z.ZodBoolean => z.boolean().describe(description);
export const identifier = (description: string): z.ZodString => z.string().meta({ description, isId: true });

export const reference = (referent: Referent, description: string): z.ZodString =>
  z.string().meta({ description, isId: true, referent });

export const characterRef = (description: string): z.ZodString => reference('Character', description);
export const entryRef = (description: string): z.ZodString => reference('Entry', description);

export const listOf = <Item extends z.ZodType>(item: Item, description: string): z.ZodReadonly<z.ZodArray<Item>> =>
  z.array(item).readonly().describe(description);

export const shape = <F extends Fields>(title: string, about: string, fields: F): z.ZodObject<F, z.core.$strict> =>
  z.strictObject(fields).meta({ title, about, description: about });

export const choice = <const Values extends readonly string[]>(
  title: string,
  about: string,
  values: Values,
): z.ZodEnum<z.core.util.ToEnum<Values[number]>> => z.enum(values).meta({ title, about, description: about });

declare module 'zod' {
  interface GlobalMeta {
    /** What a named type is, as opposed to what a field of that type means. */
    about?: string;
    isId?: boolean;
    referent?: Referent;
  }
}

/** A field's schema with its wrappers taken off. */
export interface Unwrapped {
  readonly core: z.ZodType;
  readonly description: string;
  readonly isList: boolean;
  readonly isOptional: boolean;
  readonly isNullable: boolean;
}

function unwrap(schema: z.core.$ZodType): Unwrapped {
  if (!(schema instanceof z.ZodType)) throw new Error('A shape must be built with the classic zod API.');
  const inside = (inner: z.core.$ZodType, more: Partial<Unwrapped>): Unwrapped => {
    const unwrapped = unwrap(inner);
    return { ...unwrapped, description: schema.description ?? unwrapped.description, ...more };
  };
  if (schema instanceof z.ZodOptional) return inside(schema.unwrap(), { isOptional: true });
  if (schema instanceof z.ZodNullable) return inside(schema.unwrap(), { isNullable: true });
  if (schema instanceof z.ZodReadonly) return inside(schema.unwrap(), {});
  if (schema instanceof z.ZodArray) return inside(schema.element, { isList: true });
  return { core: schema, description: schema.description ?? '', isList: false, isOptional: false, isNullable: false };
}

const unwrappedFields = new WeakMap<z.ZodType, readonly (readonly [string, Unwrapped])[]>();

/** The fields of an object shape; none for any other. */
export function fieldsOf(schema: z.ZodType): readonly (readonly [name: string, field: Unwrapped])[] {
  if (!(schema instanceof z.ZodObject)) return [];
  let fields = unwrappedFields.get(schema);
  if (!fields) {
    fields = Object.entries<z.core.$ZodType>(schema.shape).map(([name, field]) => [name, unwrap(field)] as const);
    unwrappedFields.set(schema, fields);
  }
  return fields;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isCharacterRef = (schema: z.ZodType): boolean => schema.meta()?.referent === 'Character';

/** The fields of a shape that can hold a character: with their shape, or with none if they are references. */
type Referring = readonly (readonly [name: string, nested: z.ZodType | undefined])[];
const referringFields = new WeakMap<z.ZodType, Referring>();

function referringFieldsOf(schema: z.ZodType): Referring {
  let fields = referringFields.get(schema);
  if (!fields) {
    fields = fieldsOf(schema)
      .filter(([, { core }]) => core instanceof z.ZodObject || isCharacterRef(core))
      .map(([name, { core }]) => [name, core instanceof z.ZodObject ? core : undefined]);
    referringFields.set(schema, fields);
  }
  return fields;
}

function gather(nested: z.ZodType | undefined, value: unknown, found: string[]): void {
  if (Array.isArray(value)) for (const item of value) gather(nested, item, found);
  else if (!nested && typeof value === 'string') found.push(value);
  else if (nested && isRecord(value))
    for (const [name, inner] of referringFieldsOf(nested)) gather(inner, value[name], found);
}

/** Every character that a value of this shape refers to. It is asked of every event that is folded. */
export function charactersIn(schema: z.ZodType, value: unknown): string[] {
  const found: string[] = [];
  gather(referringFields.has(schema) || !isCharacterRef(schema) ? schema : undefined, value, found);
  return found;
}
