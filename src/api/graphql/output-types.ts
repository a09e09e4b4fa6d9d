import type { Type } from '@nestjs/common';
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
import { GraphQLScalarType, OperationTypeNode } from 'graphql';
import { z } from 'zod';
import { MOMENT, Reading } from '../../campaigns/reading/reading.js';
import { Entry, sentAs } from '../../engine/queries/answers.js';
import { fieldsOf, isRecord, type Referent, type Unwrapped } from '../../engine/shapes.js';
import type { ApiDescription, Family } from '../api-description.js';
import { named, prototypeOf } from '../named.js';
import { titleOf } from '../names.js';
import { CACHE_KEY_DESCRIPTION, cacheKeyOf, holdsVersion, keyedTypesOf } from './cache-key.js';
import { commandArgumentsOf } from './command-echo.js';
import { momentOf, readAt } from './context.js';
import { enumTypeOf } from './enum-types.js';

/* Turns the shapes in which answers are declared into the classes that Nest builds the schema from. */

export type OutputClass = Type<object>;

/** An object type would have to be selected field by field, and its nulls taken out, before it could be sent back. */
const InputValue = new GraphQLScalarType({
  name: 'InputValue',
  description: 'The value of an input type as JSON, to send back as it is in a variable.',
});

const follow: Record<Referent, (reading: Reading, id: string) => unknown> = {
  Character: (reading, id) => reading.character(id),
  Fight: (reading, id) => reading.fight(id),
  Entry: (reading, id) => reading.referredTo(id),
};

const valueAt = (source: unknown, name: string): unknown => (isRecord(source) ? source[name] : undefined);

/** An object that carries a moment of its own passes it on to all that is under it. */
const ownMoment: FieldMiddleware = ({ source, info }, next) => {
  const reading: unknown = isRecord(source) && Reflect.get(source, MOMENT);
  // A feed's items come one by one and in order, so each is its reader's present, however far behind they are.
  if (info && reading instanceof Reading)
    readAt(info, { reading, isPresent: info.operation.operation === OperationTypeNode.SUBSCRIPTION });
  return next();
};

const following =
  (referent: Referent, name: string): FieldMiddleware =>
  async ({ source, info }) => {
    const reading = info && momentOf(info)?.reading;
    const find = async (id: unknown): Promise<unknown> =>
      reading && typeof id === 'string' ? await follow[referent](reading, id) : undefined;
    const ids = valueAt(source, name);
    return Array.isArray(ids) ? (await Promise.all(ids.map(find))).filter(Boolean) : find(ids);
  };

const underItsCommand: FieldMiddleware = ({ source }) => {
  const input = valueAt(source, 'input');
  return input ? { [String(valueAt(source, 'command'))]: input } : null;
};

const asVersion: FieldMiddleware = ({ info }, next) => {
  if (info) holdsVersion(info);
  return next();
};

const cacheKey: FieldMiddleware = ({ source, info }) => info && cacheKeyOf(valueAt(source, 'id'), info);

export class OutputTypes {
  private readonly classes = new Map<string, OutputClass>();
  private readonly commandArguments: z.ZodType;
  private readonly keyed: ReadonlySet<string>;

  constructor(
    private readonly api: ApiDescription,
    /** Nest keeps one list of types for a whole process. This keeps these out of any other module's schema. */
    private readonly registerIn: Type | undefined,
  ) {
    this.commandArguments = commandArgumentsOf(api.games);
    this.keyed = keyedTypesOf(api);
  }

  private typeNamed(name: Referent | 'Event' | 'CommandInput'): OutputClass {
    if (name === 'Character' || name === 'Event') return this.interfaceOf(this.api.families[name]);
    return this.classOf({ Entry, Fight: this.api.fight, CommandInput: this.commandArguments }[name]);
  }

  graphqlTypeOf(core: z.ZodType): ReturnTypeFuncValue {
    const { polymorph, isId } = core.meta() ?? {};
    if (sentAs.has(core)) return InputValue;
    if (polymorph) return this.typeNamed(polymorph);
    if (core instanceof z.ZodEnum) return enumTypeOf(core);
    if (core instanceof z.ZodObject) return this.classOf(core);
    if (core instanceof z.ZodBoolean) return Boolean;
    if (core instanceof z.ZodNumber) return core.format === 'safeint' ? Int : Float;
    return isId ? ID : String;
  }

  private addField(target: OutputClass, name: string, field: Unwrapped, always: readonly FieldMiddleware[]): void {
    const { core, description, isList } = field;
    const nullable = field.isNullable || field.isOptional;
    const add = (
      key: string,
      type: ReturnTypeFuncValue,
      options: { description: string; nullable: boolean },
      ...middleware: FieldMiddleware[]
    ): void => {
      Field(() => (isList ? [type] : type), { ...options, middleware: [...always, ...middleware] })(
        prototypeOf(target),
        key,
      );
    };
    const { referent, polymorph, isVersion } = core.meta() ?? {};
    if (!referent) {
      add(
        name,
        this.graphqlTypeOf(core),
        { description, nullable },
        ...(polymorph === 'CommandInput' ? [underItsCommand] : []),
        ...(isVersion ? [asVersion] : []),
      );
      return;
    }
    // What is referred to may be gone at the moment of reading, as after an undo. Its id is there all the same.
    add(name, this.typeNamed(referent), { description, nullable: nullable || !isList }, following(referent, name));
    const idField = isList ? `${name.replace(/s$/, '')}Ids` : `${name}Id`;
    add(idField, ID, { description: `The id${isList ? 's' : ''} of \`${name}\`.`, nullable }, ({ source }) =>
      valueAt(source, name),
    );
  }

  private define(
    schema: z.ZodType,
    decorate: (name: string, description?: string) => ClassDecorator,
    family?: Family,
  ): OutputClass {
    const { title: name, about, hasOwnMoment } = schema.meta() ?? {};
    if (name === undefined) throw new Error('An object in the API needs a name: declare it with `shape`.');
    const known = this.classes.get(name);
    if (known) return known;
    const target: OutputClass = named(name, class extends Object {});
    this.classes.set(name, target);
    decorate(name, about)(target);
    // GraphQL has no type for a single value, so the field that tells a family's members apart is typed as the family's.
    const fields = new Map(fieldsOf(schema));
    for (const [key, field] of family ? fieldsOf(family.common) : [])
      if (key === family?.discriminator) fields.set(key, field);
    for (const [key, field] of fields) this.addField(target, key, field, hasOwnMoment ? [ownMoment] : []);
    if (this.keyed.has(name)) {
      const options = { description: CACHE_KEY_DESCRIPTION, nullable: true, middleware: [cacheKey] };
      Field(() => ID, options)(prototypeOf(target), 'cacheKey');
    }
    return target;
  }

  private interfaceOf({ common, discriminator, members }: Family): OutputClass {
    const resolveType = (value: unknown): string | undefined => {
      const member = members.get(String(valueAt(value, discriminator)));
      return member && titleOf(member);
    };
    return this.define(common, (name, description) =>
      InterfaceType(name, { description, resolveType, registerIn: this.registerIn }),
    );
  }

  classOf(schema: z.ZodType): OutputClass {
    const family = Object.values(this.api.families).find(({ members }) =>
      [...members.values()].some((member) => titleOf(member) === titleOf(schema)),
    );
    return this.define(
      schema,
      (name, description) =>
        ObjectType(name, { description, registerIn: this.registerIn, implements: family && this.interfaceOf(family) }),
      family,
    );
  }

  /** The types that no field names, since they are reached only through their interface. */
  orphaned(): OutputClass[] {
    return Object.values(this.api.families).flatMap(({ members }) =>
      [...members.values()].map((member) => this.classOf(member)),
    );
  }
}
