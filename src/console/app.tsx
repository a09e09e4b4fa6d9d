import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { isPassing } from './api/client.js';
import { Join, TakeSeat } from './entrance/links.js';
import { Welcome } from './entrance/welcome.js';
import { useRoute } from './session/route.js';
import { useCurrentSeat } from './session/seats.js';
import { Shell } from './shell/shell.js';
import { Boundary } from './ui/boundary.js';
import { Toasts } from './ui/toasts.js';

const retry = (failures: number, error: Error): boolean => failures < 2 && isPassing(error);

// The service may be on this very machine, so the browser's idea of being offline says nothing.
const queries = new QueryClient({
  defaultOptions: { queries: { retry, networkMode: 'always' }, mutations: { networkMode: 'always' } },
});

function Page(): ReactNode {
  const [page, argument] = useRoute();
  const seat = useCurrentSeat();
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
