import {
  assertEnumType,
  assertInputObjectType,
  getNamedType,
  isInputObjectType,
  Kind,
  parse,
  print,
  TypeInfo,
  visit,
  visitWithTypeInfo,
  type FieldNode,
  type GraphQLInputObjectType,
  type GraphQLSchema,
} from 'graphql';

/* The forms are drawn from the schema that the service tells of, so a new command, field or game needs no work here. */

let served: GraphQLSchema | undefined;

export function learnSchema(told: GraphQLSchema): void {
  served = told;
}

export function schema(): GraphQLSchema {
  if (!served) throw new Error('The schema has not been read yet.');
  return served;
}

export const servedGames = (): string[] =>
  assertEnumType(schema().getType('Ruleset'))
    .getValues()
    .map(({ name }) => name);

/** How the names of a game's types begin: `CardGame` for `CARD_GAME`. */
export const typePrefixOf = (ruleset: string): string =>
  ruleset.toLowerCase().replace(/(?:^|_)(.)/g, (_, initial: string) => initial.toUpperCase());

const commandInput = (): GraphQLInputObjectType => assertInputObjectType(schema().getType('CommandInput'));

export const commandNames = (): string[] => Object.keys(commandInput().getFields());

export const inputOf = (command: string): GraphQLInputObjectType =>
  assertInputObjectType(getNamedType(commandInput().getFields()[command]?.type));

const TYPENAME: FieldNode = { kind: Kind.FIELD, name: { kind: Kind.NAME, value: '__typename' } };

/** A document without what this service lacks: fights and odds are there only if one of its games has them. */
export function fitted(document: string): string {
  if (!served) return document;
  const types = new TypeInfo(served);
  const dropUnknown = (): null | undefined => (types.getType() ? undefined : null);
  const fitter = visitWithTypeInfo(types, {
    Field: dropUnknown,
    InlineFragment: dropUnknown,
    SelectionSet: { leave: (set) => (set.selections.length > 0 ? undefined : { ...set, selections: [TYPENAME] }) },
  });
  return print(visit(parse(document), fitter));
}

/** Selects all of an input, as an entry gives it back. */
export function selectionOf(input: GraphQLInputObjectType): string {
  const fields = Object.values(input.getFields()).map(({ name, type }) => {
    const inner = getNamedType(type);
    return isInputObjectType(inner) ? `${name} ${selectionOf(inner)}` : name;
  });
  return `{ ${fields.join(' ')} }`;
}
