import {
  ArrayMaxSize,
  ArrayMinSize,
  IsBoolean,
  IsIn,
  IsInt,
  IsISO8601,
  IsNumber,
  IsString,
  Matches,
  Max,
  Min,
} from 'class-validator';
import type { z } from 'zod';
import type { LimitName } from '../limits.js';
import { type FieldOptions, type FieldType, type InputClass, type InputField, recordField } from './input-class.js';

/* Each decorator declares a field once: for class-validator, for GraphQL and for OpenAPI. */

/** `Date.parse` reads no other form of ISO 8601, and takes a time with no zone for the server's own. */
const MOMENT_IN_TIME = /^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/;

const CHOSEN_ID = /^[a-z0-9-]{1,40}$/;

function validatorsOf(type: FieldType, each: boolean): (PropertyDecorator | false | undefined)[] {
  switch (type.is) {
    case 'TEXT':
    case 'ID':
      return [
        IsString({ each }),
        !type.mayBeBlank && Matches(/\S/, { each, message: '$property must not be blank' }),
        type.pattern && Matches(type.pattern, { each }),
        type.format === 'date-time' && IsISO8601({ strict: true }, { each }),
        type.format === 'date-time' &&
          Matches(MOMENT_IN_TIME, {
            each,
            message: '$property must be a date, or a time with its zone, as in 2030-01-31T19:00:00Z',
          }),
      ];
    case 'WHOLE':
    case 'DECIMAL':
      return [
        type.is === 'WHOLE' ? IsInt({ each }) : IsNumber({}, { each }),
        type.min !== undefined && Min(type.min, { each }),
        type.max !== undefined && Max(type.max, { each }),
      ];
    case 'FLAG':
      return [IsBoolean({ each })];
    case 'CHOICE':
      return [IsIn(type.choice.options, { each })];
    case 'NESTED':
      return [];
  }
}

export function declareField(prototype: object, field: InputField): void {
  const { name, type, list } = field;
  const decorators = [
    list?.min !== undefined && ArrayMinSize(list.min),
    list?.max !== undefined && ArrayMaxSize(list.max),
    ...validatorsOf(type, list !== undefined),
  ];
  for (const decorate of decorators) if (decorate) decorate(prototype, name);
  recordField(prototype.constructor, field);
}

const field =
  (type: FieldType, description: string, { optional, list, default: fallback }: FieldOptions): PropertyDecorator =>
  (prototype, name) => {
    declareField(prototype, { name: String(name), description, type, optional, list, default: fallback });
  };

export interface NumberOptions extends FieldOptions {
  readonly min?: number;
  readonly max?: number;
  /** `none` is for numbers that the service gave out, such as revisions. */
  readonly limit?: LimitName | 'none';
}

const limitOf = ({ limit = 'number', max }: NumberOptions): LimitName | undefined =>
  limit === 'none' || max !== undefined ? undefined : limit;

/** Text that is as long as a name, unless `limit` says otherwise. It may be blank only if that is its default. */
export const Text = (
  description: string,
  options: FieldOptions & { limit?: LimitName; mayBeBlank?: boolean } = {},
): PropertyDecorator =>
  field(
    { is: 'TEXT', limit: options.limit ?? 'nameLength', mayBeBlank: options.mayBeBlank ?? options.default === '' },
    description,
    options,
  );

export const Reason = (description: string, options: FieldOptions = {}): PropertyDecorator =>
  Text(description, { ...options, limit: 'reasonLength' });

export const Time = (description: string, options: FieldOptions = {}): PropertyDecorator =>
  field({ is: 'TEXT', limit: 'reasonLength', format: 'date-time' }, description, options);

/** The id of something that exists. */
export const Id = (description: string, options: FieldOptions = {}): PropertyDecorator =>
  field({ is: 'ID', limit: 'reasonLength' }, description, options);

/** An id that the caller may choose for something new. */
export const NewId = (description: string): PropertyDecorator =>
  field(
    { is: 'ID', limit: 'reasonLength', pattern: CHOSEN_ID },
    `${description} Up to 40 of a-z, 0-9 and "-". By default it derives from the entry's id.`,
    { optional: true },
  );

export const Whole = (description: string, options: NumberOptions = {}): PropertyDecorator =>
  field({ is: 'WHOLE', min: options.min, max: options.max, limit: limitOf(options) }, description, options);

export const Decimal = (description: string, options: NumberOptions = {}): PropertyDecorator =>
  field({ is: 'DECIMAL', min: options.min, max: options.max, limit: limitOf(options) }, description, options);

export const Flag = (description: string, options: FieldOptions = {}): PropertyDecorator =>
  field({ is: 'FLAG' }, description, options);

export const Choice = (choice: z.ZodEnum, description: string, options: FieldOptions = {}): PropertyDecorator =>
  field({ is: 'CHOICE', choice }, description, options);

export const Nested = (input: InputClass, description: string, options: FieldOptions = {}): PropertyDecorator =>
  field({ is: 'NESTED', input }, description, options);

export const optional = { optional: true } as const;

/** A flag that is off unless it is given. */
export const no = { default: false } as const;

/** A list of characters, or of things that each name one. */
export const ofCharacters = { list: { min: 1, limit: 'namedCharacters' } } as const;
export const ofAnyCharacters = { list: { limit: 'namedCharacters' }, default: [] } as const;
