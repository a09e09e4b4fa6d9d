import { overLimit } from '../../engine/errors.js';
import { yieldToOthers } from '../yield-to-others.js';
import type { ApiRequest } from './api-request.js';

/** No query that is written by hand has more, so these are answered however long they take. */
const ALWAYS_ANSWERED = 25;

interface Pace {
  last: Promise<unknown>;
  begun: number;
  spentMs: number;
}

const paces = new WeakMap<ApiRequest, Pace>();

/**
 * With aliases, one GraphQL request can hold thousands of reads, and what each costs depends on the campaign. They go
 * one at a time, so that only one holds its working memory, and stop when the request has had its time.
 */
export function paced(apiRequest: ApiRequest, read: () => unknown): Promise<unknown> {
  const { limits } = apiRequest.campaigns.host;
  const pace = paces.get(apiRequest) ?? { last: Promise.resolve(), begun: 0, spentMs: 0 };
  paces.set(apiRequest, pace);
  const answer = pace.last.then(async () => {
    if (pace.begun++ > 0) await yieldToOthers();
    if (pace.begun > ALWAYS_ANSWERED && pace.spentMs > limits.get('graphqlMs'))
      throw overLimit('LIMIT_REACHED', limits, 'graphqlMs', 'The query has had its time. Ask for this in another.');
    const start = performance.now();
    try {
      return await read();
    } finally {
      pace.spentMs += performance.now() - start;
    }
  });
  pace.last = answer.catch(() => undefined);
  return answer;
}
