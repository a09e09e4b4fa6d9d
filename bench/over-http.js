import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Client } from 'undici';
import { story } from './story.js';

/** Runs a server as a process of its own, on loopback, until the benchmark ends. */
export async function start(...args) {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'ignore'], env: { NODE_ENV: 'production' } });
  process.on('exit', () => child.kill());
  const [output] = await once(child.stdout, 'data');
  return { url: /http:[^\s,]+/.exec(output)[0], stop: () => child.kill() && once(child, 'exit') };
}

export const serve = (store, ...flags) =>
  start('dist/main.js', 'serve', '--port', '0', '--store', store, '--rate-limit', '0', ...flags);

/** One connection. Any refusal stops the benchmark, so that no error is counted as work. */
export function connect(url) {
  const client = new Client(url);
  return async (path, body, token = '') => {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
    const response = await client.request({ method: 'POST', path, headers, body: JSON.stringify(body) });
    const answer = await response.body.json();
    if (response.statusCode >= 300 || answer.errors || Object.values(answer.data ?? {})[0]?.userErrors?.length)
      throw new Error(JSON.stringify(answer));
    return answer;
  };
}

const mutation = (name) =>
  `mutation ($input: ${name[0].toUpperCase()}${name.slice(1)}Input!) { ${name}(input: $input) { revision userErrors { message } } }`;

/** A new campaign on a connection of its own. `rest` and `graphql` each send the story's next command. */
export async function openTable(url) {
  const [post, commands] = [connect(url), story()];
  const { id, token } = await post('/v1/campaigns', { name: 'Bench', ruleset: 'DICELESS' });
  const sending = (send) => () => send(commands.next().value);
  return {
    id,
    token,
    rest: sending(({ name, input }) => post(`/v1/campaigns/${id}/commands/${name}`, input, token)),
    graphql: sending(({ name, input }) => post('/graphql', { query: mutation(name), variables: { input } }, token)),
  };
}

export const tenOf = (make) => Promise.all(Array.from({ length: 10 }, (_, index) => make(index)));

/** Sends so many requests on each connection, one at a time. */
export const load = (senders, count) =>
  Promise.all(
    senders.map(async (send) => {
      for (let sent = 0; sent < count; sent++) await send();
    }),
  );
