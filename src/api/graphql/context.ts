import type { GraphQLResolveInfo } from 'graphql';
import type { ApiRequest } from '../../campaigns/operations/api-request.js';
import type { Reading } from '../../campaigns/reading/reading.js';

type Path = GraphQLResolveInfo['path'];

export interface GraphqlContext {
  readonly apiRequest: ApiRequest;
}

const readings = new WeakMap<Path, Reading>();

/** References in and under this field are followed at this reading's moment. */
export function readAt({ path }: GraphQLResolveInfo, reading: Reading | undefined): void {
  if (reading) readings.set(path, reading);
}

export function readingOf(info: GraphQLResolveInfo): Reading | undefined {
  for (let path: Path | undefined = info.path; path; path = path.prev) {
    const reading = readings.get(path);
    if (reading) return reading;
  }
  return undefined;
}
