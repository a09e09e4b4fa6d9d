import { createClient } from 'graphql-ws';
import { WebSocket } from 'ws';

/** A feed of server-sent events, on a real socket. */
export async function openSse(client, query = '', headers = {}) {
  const abort = new AbortController();
  const response = await fetch(`${client.url}/v1/campaigns/${client.id}/feed${query}`, {
    headers: { ...(client.token && { authorization: `Bearer ${client.token}` }), ...client.headers, ...headers },
    signal: abort.signal,
  });
  async function* events() {
    let pending = '';
    for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
      const blocks = (pending + text).split('\n\n');
      pending = blocks.pop();
      for (const block of blocks) {
        const fields = Object.fromEntries(block.split('\n').map((line) => /^(\w*): ?(.*)$/s.exec(line).slice(1)));
        if (fields.data) yield { ...fields, data: JSON.parse(fields.data) };
      }
    }
  }
  return { response, ...reader(events()), close: () => abort.abort() };
}

/** A GraphQL subscription, on a real socket. */
export function subscribe(client, query) {
  const socket = createClient({
    url: `${client.url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { Authorization: `Bearer ${client.token}`, ...client.headers },
    retryAttempts: 0,
  });
  return { ...reader(socket.iterate({ query })), close: () => socket.dispose() };
}

function reader(iterator) {
  const next = async () => (await iterator.next()).value;
  return {
    next,
    async take(count) {
      const items = [];
      while (items.length < count) items.push(await next());
      return items;
    },
  };
}
