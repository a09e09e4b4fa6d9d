import type { Type } from '@nestjs/common';
import {
  ArgsType,
  Field,
  type FieldOptions,
  Float,
  ID,
  InputType,
  Int,
  type ReturnTypeFuncValue,
} from '@nestjs/graphql';
import { fieldsOfInput, type FieldType, infoOf, type InputClass, isRequired } from '../../engine/input/input-class.js';
import { named, prototypeOf } from '../named.js';
import { enumTypeOf } from './enum-types.js';

/* Turns the classes in which inputs are declared, which know nothing of Nest, into those that it builds the schema from. */

const classes = new WeakMap<InputClass, Type<object>>();

function graphqlTypeOf(type: FieldType): ReturnTypeFuncValue {
  if (type.is === 'CHOICE') return enumTypeOf(type.choice);
  if (type.is === 'NESTED') return inputTypeOf(type.input);
  return { TEXT: String, ID, WHOLE: Int, DECIMAL: Float, FLAG: Boolean }[type.is];
}

function define(input: InputClass, decorate: ClassDecorator): Type<object> {
  const known = classes.get(input);
  if (known) return known;
  const target = named(input.name, class extends Object {});
  classes.set(input, target);
  for (const field of fieldsOfInput(input)) {
    const { name, description, list } = field;
    const type = graphqlTypeOf(field.type);
    const options: FieldOptions = isRequired(field)
      ? { description }
      : { description, nullable: true, defaultValue: field.default };
    Field(() => (list ? [type] : type), options)(prototypeOf(target), name);
  }
  decorate(target);
  return target;
}

export function inputTypeOf(input: InputClass): Type<object> {
  const { description, isOneOf } = infoOf(input);
  return define(input, InputType(input.name, { description, isOneOf }));
}

export const argsTypeOf = (input: InputClass): Type<object> => define(input, ArgsType());
