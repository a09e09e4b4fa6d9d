import { MutationCache, QueryClient, QueryClientProvider, useQuery } from '@tanstack/react-query';
import { buildClientSchema, getIntrospectionQuery, type IntrospectionQuery } from 'graphql';
import type { ReactNode } from 'react';
import { isPassing, request } from './api/client.js';
import { ignoreRestOfClick } from './api/double-click.js';
import { learnSchema } from './api/schema.js';
import { Join, TakeSeat } from './entrance/links.js';
import { Porch } from './entrance/porch.js';
import { Welcome } from './entrance/welcome.js';
import { learnLayouts } from './forms/layouts.js';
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
  mutationCache: new MutationCache({ onMutate: ignoreRestOfClick }),
  defaultOptions: { queries: { retry, networkMode: 'always' }, mutations: { networkMode: 'always' } },
});

/** Only inputs need their descriptions, and the rest would make the answer far longer. */
const INTROSPECTION = getIntrospectionQuery({ descriptions: false }).replace(
  'inputFields {',
  'description inputFields { description',
);

/** Which games the service has, and so which forms there are, is known only by asking it. */
async function readSchema(): Promise<true> {
  learnSchema(buildClientSchema(await request<IntrospectionQuery, object>(undefined, INTROSPECTION, {})));
  for (const game of offeredGames()) {
    learnLayouts(game.layouts);
    learnSpellings(game.spellings);
  }
  return true;
}

function Page(): ReactNode {
  const learning = useQuery({ queryKey: ['schema'], queryFn: readSchema, staleTime: Infinity });
  const [page, argument] = useRoute();
  const seat = useCurrentSeat();
  if (!learning.data)
    return (
      <Porch>
        <Loaded query={learning}>{() => null}</Loaded>
      </Porch>
    );
  if (page === 'join' && argument) return <Join code={argument} />;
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
