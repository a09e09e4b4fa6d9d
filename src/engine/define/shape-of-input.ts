import type { z } from 'zod';
import { fieldsOfInput, infoOf, type InputClass, type InputField } from '../input/input-class.js';
import { decimal, type Fields, flag, identifier, listOf, shape, text, whole } from '../shapes.js';

/** A class that is nested twice is still one type. */
const nestedShapes = new WeakMap<InputClass, z.ZodType>();

/** The shape in which an input is stored and shown. It has the class's name, without "Input". */
export function shapeOfInput<Shape extends object>(input: InputClass<Shape>): z.ZodType<Shape>;
export function shapeOfInput(input: InputClass): z.ZodType {
  const title = input.name.endsWith('Input') ? input.name.slice(0, -'Input'.length) : `${input.name}Fields`;
  const nested = nestedShapes.get(input) ?? shape(title, infoOf(input).description, shownFieldsOf(input));
  nestedShapes.set(input, nested);
  return nested;
}

function shownValue({ type, description }: InputField): z.ZodType {
  if (type.is === 'CHOICE') return type.choice.describe(description);
  if (type.is === 'NESTED') return shapeOfInput(type.input).describe(description);
  return { TEXT: text, ID: identifier, WHOLE: whole, DECIMAL: decimal, FLAG: flag }[type.is](description);
}

/** The fields of an input class, as they are stored and shown. */
export const shownFieldsOf = (input: InputClass): Fields =>
  Object.fromEntries(
    fieldsOfInput(input).map((field) => {
      const shown = field.list ? listOf(shownValue(field), field.description) : shownValue(field);
      return [field.name, field.optional && field.default === undefined ? shown.optional() : shown];
    }),
  );
