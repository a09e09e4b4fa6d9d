import type { GraphQLResolveInfo } from 'graphql';
import { type ApiRequest, KEY_HEADER } from '../../campaigns/operations/api-request.js';
import { invalid } from '../../engine/errors.js';
import { mutationsIn } from './selection.js';

/** One key can't stand for several writes. */
export function keyInHeader(apiRequest: ApiRequest, info: GraphQLResolveInfo): string | undefined {
  const key = apiRequest.header(KEY_HEADER);
  if (key === undefined || mutationsIn(info).length === 1) return key;
  throw invalid(`The header ${KEY_HEADER} is for one mutation. Give each of several its own idempotencyKey.`);
}

export function agreedKey(header: string | undefined, argument: string | undefined): string | undefined {
  if (header === undefined || argument === undefined || header === argument) return argument ?? header;
  throw invalid(`The header ${KEY_HEADER} and the argument idempotencyKey differ. Send one key.`, 'idempotencyKey');
}
