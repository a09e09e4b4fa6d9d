import {
  assertInputObjectType,
  buildSchema,
  getNamedType,
  isInputObjectType,
  type GraphQLInputObjectType,
} from 'graphql';
import source from '../../../schema.graphql?raw';

/* The forms are drawn from the public schema, so a new command or field needs no work here. */

const schema = buildSchema(source, { assumeValid: true, noLocation: true });
const commands = assertInputObjectType(schema.getType('CommandInput')).getFields();

export const inputOf = (command: string): GraphQLInputObjectType =>
  assertInputObjectType(getNamedType(commands[command]?.type));

/** Selects all of an input, as an entry gives it back. */
export function selectionOf(input: GraphQLInputObjectType): string {
  const fields = Object.values(input.getFields()).map(({ name, type }) => {
    const inner = getNamedType(type);
    return isInputObjectType(inner) ? `${name} ${selectionOf(inner)}` : name;
  });
  return `{ ${fields.join(' ')} }`;
}
