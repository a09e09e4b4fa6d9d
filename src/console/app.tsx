import { MutationCache, QueryClient, QueryClientProvider, useQuery } from '@tanstack/react-query';
import { buildClientSchema, type IntrospectionQuery } from 'graphql';
import type { ReactNode } from 'react';
import { isPassing } from './api/client.js';
import { ignoreRestOfClick } from './api/double-click.js';
import { queryCache } from './api/queries.js';
import { learnSchema } from './api/schema.js';
import { Join } from './entrance/join.js';
import { Porch } from './entrance/porch.js';
import { TakeSeat } from './entrance/take-seat.js';
import { Welcome } from './entrance/welcome.js';
import { learnLayouts } from './forms/layouts.js';
import { learnTitles } from './forms/titles.js';
import { isValues } from './forms/values.js';
import { offeredGames } from './games/index.js';
import { useRoute } from './session/route.js';
import { useCurrentSeat } from './session/seats.js';
import { Shell } from './shell/shell.js';
import { Boundary } from './ui/boundary.js';
import { Loaded } from './ui/states.js';
import { Toasts } from './ui/toasts.js';
import { learnSpellings } from './ui/words.js';

const retry = (failures: number, error: Error): boolean => failures < 2 && isPassing(error);

// The service may be on this very machine, so the browser's idea of being offline says nothing.
const queries = new QueryClient({
  queryCache,
  mutationCache: new MutationCache({ onMutate: ignoreRestOfClick }),
  defaultOptions: { queries: { retry, networkMode: 'always' }, mutations: { networkMode: 'always' } },
});

const isIntrospection = (body: unknown): body is IntrospectionQuery => isValues(body) && '__schema' in body;

/** Which games the service has, and so which forms there are, is known only by asking it. */
async function readSchema(): Promise<true> {
  // The page has begun to load it already, beside this script.
  const told: unknown = await fetch('assets/schema.json')
    .then((response) => response.json())
    .catch(() => undefined);
  if (!isIntrospection(told)) throw new Error('The service cannot be reached.');
  learnSchema(buildClientSchema(told));
  for (const game of offeredGames()) {
    learnLayouts(game.layouts);
    learnTitles(game.titles);
    learnSpellings(game.spellings);
  }
  return true;
}

function Page(): ReactNode {
  const learning = useQuery({ queryKey: ['schema'], queryFn: readSchema, staleTime: Infinity, retry: 2 });
  const [page, argument] = useRoute();
  const seat = useCurrentSeat();
  if (!learning.data)
    return (
      <Porch>
        <Loaded query={learning}>{() => null}</Loaded>
      </Porch>
    );
  if (page === 'join' && argument) return <Join key={argument} code={argument} />;
  if (page === 'seat' && argument) return <TakeSeat key={argument} token={argument} />;
  return seat && page ? <Shell key={seat.token} seat={seat} page={page} /> : <Welcome />;
}

export function App(): ReactNode {
  return (
    <QueryClientProvider client={queries}>
      <Boundary>
        <Page />
      </Boundary>
      <Toasts />
    </QueryClientProvider>
  );
}
