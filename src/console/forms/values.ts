import { hashKey } from '@tanstack/react-query';
import {
  getNamedType,
  getNullableType,
  isInputObjectType,
  isListType,
  isRequiredInputField,
  type GraphQLInputField,
  type GraphQLInputObjectType,
} from 'graphql';
import { layoutOf, type Values } from './layouts.js';

export const isValues = (value: unknown): value is Values =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const asValues = (value: unknown): Values => (isValues(value) ? value : {});

export const asList = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

export const isList = ({ type }: GraphQLInputField): boolean => isListType(getNullableType(type));

export const isBlank = (value: unknown): boolean =>
  value === undefined || value === null || value === '' || (Array.isArray(value) && value.length === 0);

export const isSame = (one: unknown, other: unknown): boolean => hashKey([one]) === hashKey([other]);

export const isGiven = (value: unknown): boolean => value !== undefined && value !== null;

/** An `id` that may be left out is that of something new. */
export const namesAnother = (field: GraphQLInputField): boolean => field.name === 'id' && isRequiredInputField(field);

const LEADING = ['character', 'characters', 'fight', 'name', 'opponent'];
const MOST_UNFOLDED = 6;

/** The fields that matter just now, in the order in which they are asked for. */
export function fieldsOf(input: GraphQLInputObjectType, values: Values): GraphQLInputField[] {
  const { first = LEADING, when = {} } = layoutOf(input) ?? {};
  const rank = (field: GraphQLInputField): number =>
    first.includes(field.name) ? first.indexOf(field.name) : first.length + (isRequiredInputField(field) ? 0 : 1);
  return Object.values(input.getFields())
    .filter(({ name }) => (input.isOneOf ? isGiven(values[name]) : (when[name]?.(values) ?? true)))
    .sort((one, other) => rank(one) - rank(other));
}

/** Whether a field is in plain view on an empty form. */
export function isProminent(input: GraphQLInputObjectType, field: GraphQLInputField): boolean {
  const isShort = Object.keys(input.getFields()).length <= MOST_UNFOLDED;
  const first = layoutOf(input)?.first;
  return isRequiredInputField(field) || (first?.includes(field.name) ?? (isShort || LEADING.includes(field.name)));
}

/** What a field that has to be there begins with. */
export function emptyOf(field: GraphQLInputField): unknown {
  const inner = getNamedType(field.type);
  if (isInputObjectType(inner)) return isList(field) ? [startOf(inner)] : startOf(inner);
  return inner.name === 'Boolean' && !isList(field) ? false : '';
}

/** An empty form. */
export function startOf(input: GraphQLInputObjectType): Values {
  const fields = Object.values(input.getFields()).map((field): [string, unknown] => [
    field.name,
    isRequiredInputField(field) ? emptyOf(field) : field.defaultValue,
  ]);
  return { ...Object.fromEntries(fields), ...layoutOf(input)?.start };
}

/** Whether a field that was emptied says "none", where leaving it out would say "as it is" or "all". */
export function canBeCleared(input: GraphQLInputObjectType, field: GraphQLInputField): boolean {
  const keepsBlanks = layoutOf(input)?.keepsBlanks ?? false;
  if (isList(field)) return keepsBlanks || /\bBy default, all\b/.test(field.description ?? '');
  return keepsBlanks && getNamedType(field.type).name === 'String';
}

/** What to send: the fields that matter and are filled in. */
export function inputFrom(input: GraphQLInputObjectType, values: Values): Values {
  const given = fieldsOf(input, values).flatMap((field): [string, unknown][] => {
    const value = values[field.name];
    const inner = getNamedType(field.type);
    if (isBlank(value)) return isGiven(value) && canBeCleared(input, field) ? [[field.name, value]] : [];
    if (!isInputObjectType(inner)) return [[field.name, value]];
    const sent = (item: unknown): Values => inputFrom(inner, asValues(item));
    return [[field.name, isList(field) ? asList(value).map(sent) : sent(value)]];
  });
  return Object.fromEntries(given);
}

/** The names of the required fields that are still empty. An id goes by the name of the field that it is `within`. */
export function missingFrom(input: GraphQLInputObjectType, values: Values, within = 'id'): string[] {
  const missing = fieldsOf(input, values).flatMap((field) => {
    const value = values[field.name];
    const inner = getNamedType(field.type);
    if (isBlank(value) && namesAnother(field)) return [within];
    if (isBlank(value)) return isRequiredInputField(field) || input.isOneOf ? [field.name] : [];
    if (!isInputObjectType(inner)) return [];
    return (isList(field) ? asList(value) : [value])
      .map(asValues)
      .flatMap((item) =>
        inner.isOneOf && fieldsOf(inner, item).length === 0 ? [field.name] : missingFrom(inner, item, field.name),
      );
  });
  return [...new Set(missing)];
}
