import { Campaigns } from '../../src/campaigns/campaigns.js';
import { ApiRequest } from '../../src/campaigns/operations/api-request.js';
import { Operations } from '../../src/campaigns/operations/operations.js';

/** A value as a client would get it. */
export const plain = (value) => JSON.parse(JSON.stringify(value));

export const requestBy = (campaigns, token) => new ApiRequest(campaigns, { authorization: `Bearer ${token}` });

const apps = new WeakMap();

/** Gives an app's campaigns, which the functions here then take in its place. */
export function reachableInProcess(app) {
  apps.set(app.get(Campaigns), app);
  return app.get(Campaigns);
}

/** Performs an operation by its name with no server, as both APIs do once they have taken a request apart. */
export async function perform(apiRequest, name, asked) {
  const operations = apps.get(apiRequest.campaigns).get(Operations);
  return (await operations.perform(operations.named(name), apiRequest, asked)).answer;
}

export const call = async (campaigns, token, name, input = {}, more = {}) =>
  plain(await perform(requestBy(campaigns, token), name, { input: plain(input), ...more }));

/** A clock that moves only when it is told to. */
export function stoppedClock() {
  let time = Date.UTC(2030, 0, 1);
  return { now: () => new Date(time), advance: (seconds) => (time += 1000 * seconds) };
}
