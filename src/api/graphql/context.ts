import type { GraphQLResolveInfo } from 'graphql';
import type { ApiRequest } from '../../campaigns/operations/api-request.js';
import type { Reading } from '../../campaigns/reading/reading.js';

export type Path = GraphQLResolveInfo['path'];

export interface GraphqlContext {
  readonly apiRequest: ApiRequest;
}

interface Moment {
  readonly reading: Reading;
  /** Whether it stands for how things are now, and not for a place in the past that happens to be the last. */
  readonly isPresent: boolean;
}

const moments = new WeakMap<Path, Moment>();

/** References in and under this field are followed at this moment. */
export function readAt({ path }: GraphQLResolveInfo, moment: Moment): void {
  moments.set(path, moment);
}

export function momentOf(info: GraphQLResolveInfo): Moment | undefined {
  for (let path: Path | undefined = info.path; path; path = path.prev) {
    const moment = moments.get(path);
    if (moment) return moment;
  }
  return undefined;
}
