import { operations } from '../../src/api/operations/index.js';
import { ApiRequest } from '../../src/campaigns/operations/api-request.js';
import { perform } from '../../src/campaigns/operations/operation.js';

/** A value as a client would get it. */
export const plain = (value) => JSON.parse(JSON.stringify(value));

export const requestBy = (campaigns, token) => new ApiRequest(campaigns, { authorization: `Bearer ${token}` });

/** Performs an operation by its name with no server, as both APIs do once they have taken a request apart. */
export async function call(campaigns, token, name, input = {}, more = {}) {
  const operation = operations.find((candidate) => candidate.name === name);
  return plain((await perform(operation, requestBy(campaigns, token), { input: plain(input), ...more })).answer);
}

/** A clock that moves only when it is told to. */
export function stoppedClock() {
  let time = Date.UTC(2030, 0, 1);
  return { now: () => new Date(time), advance: (seconds) => (time += 1000 * seconds) };
}
