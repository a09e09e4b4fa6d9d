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

const LEADING = ['character', 'characters', 'fight', 'name', 'opponent'];
const MOST_UNFOLDED = 6;

/** The fields that matter just now, in the order in which they are asked for. */
export function fieldsOf(input: GraphQLInputObjectType, values: Values): GraphQLInputField[] {
  const { first = LEADING, when = {} } = layoutOf(input) ?? {};
  const rank = (field: GraphQLInputField): number =>
    first.includes(field.name) ? first.indexOf(field.name) : first.length + (isRequiredInputField(field) ? 0 : 1);
  return Object.values(input.getFields())
    .filter(({ name }) => when[name]?.(values) ?? true)
    .sort((one, other) => rank(one) - rank(other));
}

/** Whether a field is in plain view on an empty form. */
export function isProminent(input: GraphQLInputObjectType, field: GraphQLInputField): boolean {
  const isShort = Object.keys(input.getFields()).length <= MOST_UNFOLDED;
  const first = layoutOf(input)?.first;
  return isRequiredInputField(field) || (first?.includes(field.name) ?? (isShort || LEADING.includes(field.name)));
}

/** An empty form. */
export function startOf(input: GraphQLInputObjectType): Values {
  const fields = Object.values(input.getFields()).map((field): [string, unknown] => {
    const inner = getNamedType(field.type);
    if (!isInputObjectType(inner) || !isRequiredInputField(field)) return [field.name, field.defaultValue];
    return [field.name, isList(field) ? [startOf(inner)] : startOf(inner)];
  });
  return { ...Object.fromEntries(fields), ...layoutOf(input)?.start };
}

/** What to send: the fields that matter and are filled in. */
export function inputFrom(input: GraphQLInputObjectType, values: Values): Values {
  const given = fieldsOf(input, values).flatMap((field): [string, unknown][] => {
    const value = values[field.name];
    const inner = getNamedType(field.type);
    if (isBlank(value)) return layoutOf(input)?.keepsBlanks && (value ?? null) !== null ? [[field.name, value]] : [];
    if (!isInputObjectType(inner)) return [[field.name, value]];
    const sent = (item: unknown): Values => inputFrom(inner, asValues(item));
    return [[field.name, isList(field) ? asList(value).map(sent) : sent(value)]];
  });
  return Object.fromEntries(given);
}

/** The names of the required fields that are still empty. */
export function missingFrom(input: GraphQLInputObjectType, values: Values): string[] {
  const missing = fieldsOf(input, values).flatMap((field) => {
    const value = values[field.name];
    const inner = getNamedType(field.type);
    if (isBlank(value)) return isRequiredInputField(field) ? [field.name] : [];
    if (!isInputObjectType(inner)) return [];
    return (isList(field) ? asList(value) : [value]).flatMap((item) => missingFrom(inner, asValues(item)));
  });
  return [...new Set(missing)];
}
