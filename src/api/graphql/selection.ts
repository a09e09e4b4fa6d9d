import { assertObjectType, getNamedType, type GraphQLResolveInfo } from 'graphql';
import { collectSubfields } from 'graphql/execution/collectFields.js';

/** Whether a query asks for a field of the object that is being resolved, under any alias or in any fragment. */
export function selects(info: GraphQLResolveInfo, field: string): boolean {
  const { schema, fragments, variableValues, returnType, fieldNodes } = info;
  const type = assertObjectType(getNamedType(returnType));
  const selected = collectSubfields(schema, fragments, variableValues, type, fieldNodes);
  return [...selected.values()].some(([node]) => node?.name.value === field);
}
