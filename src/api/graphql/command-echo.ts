import { z } from 'zod';
import type { Games } from '../../campaigns/games.js';
import { fieldsOfInput, type FieldType, infoOf, type InputClass, isRequired } from '../../engine/input/input-class.js';
import { decimal, flag, identifier, shape, text, whole } from '../../engine/shapes.js';

/* GraphQL can't return an input type. So each has an output type with the same fields, made from the same class. */

const echoes = new Map<InputClass, z.ZodType>();

function schemaOf(type: FieldType): z.ZodType {
  if (type.is === 'CHOICE') return type.choice;
  if (type.is === 'NESTED') return echoOf(type.input);
  return { TEXT: text, ID: identifier, WHOLE: whole, DECIMAL: decimal, FLAG: flag }[type.is]('');
}

function echoOf(input: InputClass): z.ZodType {
  const known = echoes.get(input);
  if (known) return known;
  const fields = fieldsOfInput(input).map((field) => {
    const value = field.list ? z.array(schemaOf(field.type)) : schemaOf(field.type);
    return [field.name, (isRequired(field) ? value : value.optional()).describe(field.description)] as const;
  });
  const echo = shape(
    input.name.replace(/Input$/, 'Arguments'),
    `What was given as ${input.name}.`,
    Object.fromEntries(fields),
  );
  echoes.set(input, echo);
  return echo;
}

export const commandArgumentsOf = ({ commands }: Games): z.ZodType =>
  shape(
    'CommandArguments',
    "A command's input under the command's name, as CommandInput takes it. Only that one field is not null.",
    Object.fromEntries(
      commands.map(([name, input]) => [name, echoOf(input).optional().describe(infoOf(input).description)]),
    ),
  );
