import { compare, medians, scaled, scratchStore } from './measure.js';
import { connect, load, openTable, serve, start, tenOf } from './over-http.js';

const EACH = scaled(200);
const [annals, empty] = [await serve(scratchStore()), await start('bench/empty-nest.js', scratchStore())];
const tables = await tenOf(() => openTable(annals.url));
const input = { character: 'ann', action: 'ATTACK', target: 'monster-1' };
const query = 'mutation ($stream: String!, $input: String!) { append(stream: $stream, input: $input) }';
const baselines = await tenOf((index) => {
  const [post, stream] = [connect(empty.url), `stream-${index}`];
  return {
    rest: () => post('/append', { stream, input }),
    graphql: () => post('/graphql', { query, variables: { stream, input: JSON.stringify(input) } }),
  };
});

for (const [api, work, atLeast] of [
  ['rest', 'Commands over REST, against an empty Nest route with one append', 0.5],
  ['graphql', 'Commands over GraphQL, against an empty Apollo mutation with one append', 0.7],
]) {
  const times = await medians(
    15,
    ...[tables, baselines].map(
      (side) => () =>
        load(
          side.map((sender) => sender[api]),
          EACH,
        ),
    ),
  );
  compare(work, ...times.map((ms) => (10_000 * EACH) / ms), 'a second', { atLeast });
}
process.exit();
