import { z } from 'zod';
import {
  fieldsOfInput,
  type FieldType,
  infoOf,
  type InputClass,
  type InputField,
  isRequired,
} from '../../engine/input/input-class.js';
import { sentAs } from '../../engine/queries/answers.js';
import { fieldsOf, type Unwrapped } from '../../engine/shapes.js';
import type { ApiDescription, Family } from '../api-description.js';
import { titleOf } from '../names.js';

export type JsonSchema = Record<string, unknown>;

const pathTo = (name: string): string => `#/components/schemas/${name}`;

/** Writes inputs and answers as JSON Schema, and gathers the named ones as OpenAPI components. */
export class JsonSchemas {
  readonly components: Record<string, JsonSchema> = {};

  constructor(private readonly api: ApiDescription) {}

  ofAnswer(core: z.ZodType): JsonSchema {
    const { polymorph, about: description } = core.meta() ?? {};
    const input = sentAs.get(core);
    if (input) return this.ofInput(input);
    if (polymorph === 'Fight') return this.ofAnswer(this.api.fight);
    if (polymorph === 'CommandInput') {
      return this.named('AnyCommandInput', () => ({
        description: 'The input of the command that is named beside it.',
        anyOf: this.api.games.commands.map(([, input]) => this.ofInput(input)),
      }));
    }
    if (polymorph) return this.ofFamily(this.api.families[polymorph]);
    if (core instanceof z.ZodEnum)
      return this.named(titleOf(core), () => ({ type: 'string', description, enum: core.options }));
    if (core instanceof z.ZodObject) return this.named(titleOf(core), () => ({ description, ...this.ofShape(core) }));
    if (core instanceof z.ZodLiteral) return { type: 'string', const: core.value };
    if (core instanceof z.ZodNumber) return { type: core.format === 'safeint' ? 'integer' : 'number' };
    return { type: core instanceof z.ZodBoolean ? 'boolean' : 'string' };
  }

  /** `without` names the fields that a route takes from its path. */
  ofInput(input: InputClass, without: readonly string[] = []): JsonSchema {
    const { description, isOneOf } = infoOf(input);
    const fields = fieldsOfInput(input).filter(({ name }) => !without.includes(name));
    return this.named(without.length > 0 ? input.name.replace(/Input$/, 'Body') : input.name, () => ({
      type: 'object',
      description,
      properties: Object.fromEntries(
        fields.map((field) => [field.name, { ...this.ofInputField(field), description: field.description }]),
      ),
      required: fields.filter(isRequired).map(({ name }) => name),
      additionalProperties: false,
      ...(isOneOf && { minProperties: 1, maxProperties: 1 }),
    }));
  }

  ofInputField({ type, list, default: fallback }: InputField): JsonSchema {
    const item = this.ofInputType(type);
    return {
      ...(list ? { type: 'array', items: item, minItems: list.min, maxItems: list.max } : item),
      default: fallback,
    };
  }

  private ofInputType(type: FieldType): JsonSchema {
    switch (type.is) {
      case 'TEXT':
      case 'ID':
        return { type: 'string', pattern: type.pattern?.source, format: type.format };
      case 'WHOLE':
      case 'DECIMAL':
        return { type: type.is === 'WHOLE' ? 'integer' : 'number', minimum: type.min, maximum: type.max };
      case 'FLAG':
        return { type: 'boolean' };
      case 'CHOICE':
        return this.ofAnswer(type.choice);
      case 'NESTED':
        return this.ofInput(type.input);
    }
  }

  private ofShape(schema: z.ZodObject): JsonSchema {
    const fields = fieldsOf(schema).filter(([name]) => name !== 'edges');
    return {
      type: 'object',
      properties: Object.fromEntries(fields.map(([name, field]) => [name, this.ofField(field)])),
      required: fields.filter(([, { isOptional }]) => !isOptional).map(([name]) => name),
    };
  }

  private ofField({ core, description, isList, isNullable }: Unwrapped): JsonSchema {
    const value = isList ? { type: 'array', items: this.ofAnswer(core) } : this.ofAnswer(core);
    return { ...(isNullable ? { anyOf: [value, { type: 'null' }] } : value), description };
  }

  private ofFamily({ common, discriminator, members }: Family): JsonSchema {
    return this.named(titleOf(common), () => ({
      description: common.description,
      oneOf: [...members.values()].map((member) => this.ofAnswer(member)),
      discriminator: {
        propertyName: discriminator,
        mapping: Object.fromEntries([...members].map(([value, member]) => [value, pathTo(titleOf(member))])),
      },
    }));
  }

  private named(name: string, build: () => JsonSchema): JsonSchema {
    if (!(name in this.components)) {
      // Claimed first, since a shape can lead back to itself.
      this.components[name] = {};
      this.components[name] = build();
    }
    return { $ref: pathTo(name) };
  }
}
