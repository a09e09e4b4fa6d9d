import type { GraphQLResolveInfo } from 'graphql';
import { collectFields } from 'graphql/execution/collectFields.js';
import { type ApiRequest, KEY_HEADER } from '../../campaigns/operations/api-request.js';
import { invalid } from '../../engine/errors.js';

/** Those that will run, once fragments are spread and `@skip` is heeded. */
function countMutations({ schema, fragments, variableValues, parentType, operation }: GraphQLResolveInfo): number {
  const fields = collectFields(schema, fragments, variableValues, parentType, operation.selectionSet);
  return [...fields.values()].filter(([field]) => field?.name.value !== '__typename').length;
}

/** One key can't stand for several writes. */
export function keyInHeader(apiRequest: ApiRequest, info: GraphQLResolveInfo): string | undefined {
  const key = apiRequest.header(KEY_HEADER);
  if (key === undefined || countMutations(info) === 1) return key;
  throw invalid(`The header ${KEY_HEADER} is for one mutation. Give each of several its own idempotencyKey.`);
}

export function agreedKey(header: string | undefined, argument: string | undefined): string | undefined {
  if (header === undefined || argument === undefined || header === argument) return argument ?? header;
  throw invalid(`The header ${KEY_HEADER} and the argument idempotencyKey differ. Send one key.`, 'idempotencyKey');
}
