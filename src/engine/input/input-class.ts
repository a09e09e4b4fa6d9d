import type { z } from 'zod';
import type { LimitName, Limits } from '../limits.js';

export type InputClass<Input extends object = object> = new () => Input;

export type FieldType =
  | {
      readonly is: 'TEXT' | 'ID';
      readonly pattern?: RegExp;
      readonly format?: string;
      readonly limit: LimitName;
      readonly mayBeBlank?: boolean;
    }
  | { readonly is: 'WHOLE' | 'DECIMAL'; readonly min?: number; readonly max?: number; readonly limit?: LimitName }
  | { readonly is: 'FLAG' }
  | { readonly is: 'CHOICE'; readonly choice: z.ZodEnum }
  | { readonly is: 'NESTED'; readonly input: InputClass };

export interface FieldOptions {
  readonly optional?: boolean;
  readonly default?: unknown;
  readonly list?: { readonly min?: number; readonly max?: number; readonly limit?: LimitName };
}

export interface InputField extends FieldOptions {
  readonly name: string;
  readonly description: string;
  readonly type: FieldType;
}

export interface InputOptions<Input> {
  /** Exactly one of its fields must be given. */
  readonly isOneOf?: boolean;
  /** What is wrong with the fields taken together, if anything. */
  check?(input: Input, limits: Limits): { readonly field: string; readonly message: string } | undefined;
}

interface InputInfo extends InputOptions<object> {
  readonly description: string;
}

/* Kept on the class under global symbols, since a game from outside may have been declared with its own copy of Annals. */
const FIELDS = Symbol.for('annals.fields');
const INFO = Symbol.for('annals.info');

type Declared = object & { [FIELDS]?: readonly InputField[]; [INFO]?: InputInfo };

/** With those that it inherits. */
export const fieldsOfInput = (input: Declared): readonly InputField[] => input[FIELDS] ?? [];

export function recordField(owner: Declared, field: InputField): void {
  owner[FIELDS] = [...fieldsOfInput(owner).filter(({ name }) => name !== field.name), field];
}

export const infoOf = (input: Declared): InputInfo =>
  (Object.hasOwn(input, INFO) ? input[INFO] : undefined) ?? { description: '' };

export const isRequired = (field: InputField): boolean => !field.optional && field.default === undefined;

/** Marks a class as a request's body, or a part of one. A command's description is that of its input. */
export function Input<Shape extends object>(
  description: string,
  options: InputOptions<Shape> = {},
): (target: InputClass<Shape>) => void {
  return (target: Declared) => {
    target[INFO] = { description, ...options };
  };
}

/** Marks a class as a query's parameters, which are its arguments in GraphQL. */
export function Parameters<Shape extends object>(
  options: InputOptions<Shape> & { readonly description?: string } = {},
): (target: InputClass<Shape>) => void {
  return Input(options.description ?? '', options);
}
