import { assertObjectType, getNamedType, type GraphQLResolveInfo } from 'graphql';
import { collectFields, collectSubfields } from 'graphql/execution/collectFields.js';

/** Whether a query asks for a field of the object that is being resolved, under any alias or in any fragment. */
export function selects(info: GraphQLResolveInfo, field: string): boolean {
  const { schema, fragments, variableValues, returnType, fieldNodes } = info;
  const type = assertObjectType(getNamedType(returnType));
  const selected = collectSubfields(schema, fragments, variableValues, type, fieldNodes);
  return [...selected.values()].some(([node]) => node?.name.value === field);
}

interface Selected {
  readonly name: string;
  /** Its alias, or else its name. */
  readonly key: string;
}

/** The mutations of a request in the order that they run, once fragments are spread and `@skip` is heeded. */
export function mutationsIn({
  schema,
  fragments,
  variableValues,
  parentType,
  operation,
}: GraphQLResolveInfo): Selected[] {
  return [...collectFields(schema, fragments, variableValues, parentType, operation.selectionSet)].flatMap(
    ([key, [field]]) => (field && field.name.value !== '__typename' ? { key, name: field.name.value } : []),
  );
}

export function mutationsAfter(info: GraphQLResolveInfo): Selected[] {
  const all = mutationsIn(info);
  return all.slice(all.findIndex(({ key }) => key === info.path.key) + 1);
}
