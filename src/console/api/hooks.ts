import {
  hashKey,
  keepPreviousData,
  useMutation,
  useQuery,
  useQueryClient,
  type QueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useId, useState } from 'react';
import { useCampaign } from '../session/campaign.js';
import { isPassing, request, type Operation } from './client.js';
import { once } from './once.js';

/** For what the feed doesn't tell of, such as who has joined. */
const POLL_MS = 3000;

interface ReadOptions {
  readonly enabled?: boolean;
  readonly isPolled?: boolean;
  /** A form starts from it, so it is given no answer from before it opened. */
  readonly isSeed?: boolean;
}

/** Reads with the seat's token, and again whenever the campaign changes. The last answer stays until the next comes. */
export function useReading<Data>(
  subject: readonly unknown[],
  read: (token: string) => Promise<Data>,
  { enabled = true, isPolled = false, isSeed = false }: ReadOptions = {},
): UseQueryResult<Data> {
  const { token } = useCampaign();
  const reader = useId();
  return useQuery({
    queryKey: [token, ...subject, isSeed && reader],
    queryFn: () => read(token),
    placeholderData: isSeed ? undefined : keepPreviousData,
    gcTime: isSeed ? 0 : 10_000,
    enabled,
    refetchInterval: isPolled && POLL_MS,
  });
}

/** A reading that takes one request. */
export function useRead<Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
  { isPublic = false, ...options }: ReadOptions & { readonly isPublic?: boolean } = {},
): UseQueryResult<Data> {
  return useReading(
    [operation.toString(), variables, isPublic],
    (token) => request(token, operation, variables, isPublic ? { 'Annals-View': 'public' } : {}),
    options,
  );
}

/** A first read that is still under way may have been answered before the change, so it starts over too. */
export async function readAgain(queries: QueryClient, token: string): Promise<void> {
  await queries.cancelQueries({ queryKey: [token], predicate: ({ state }) => state.data === undefined });
  await queries.invalidateQueries({ queryKey: [token] });
}

export interface Writer {
  readonly token: string;
  /** The idempotency key. */
  readonly key: string;
}

interface Then<Result, Given> {
  readonly onSuccess?: (result: Result) => void;
  readonly onError?: (error: Error, given: Given) => void;
}

/** A write that takes effect once, though its button is pressed twice or the connection drops. */
export const useWrite = <Result, Given = void>(
  write: (writer: Writer, given: Given) => Promise<Result>,
  then: Then<Result, Given> = {},
): UseMutationResult<Result, Error, Given> =>
  useInTurn((token, given: Given) => once(token, (key) => write({ token, key }, given)), then);

/** Work that takes its turn among the seat's writes. It is not begun again while it is under way. */
export function useInTurn<Result, Given = void>(
  work: (token: string, given: Given) => Promise<Result>,
  then: Then<Result, Given>,
): UseMutationResult<Result, Error, Given> {
  const { token } = useCampaign();
  const queries = useQueryClient();
  const [unanswered] = useState(() => new Set<string>());
  const mutation = useMutation({
    scope: { id: token },
    mutationFn: (given: Given) => work(token, given).finally(() => unanswered.delete(hashKey([given]))),
    ...then,
    // Awaited, so that a button stays disabled until what it was offered for has gone.
    onSettled: (_result, error) => (isPassing(error) ? undefined : readAgain(queries, token)),
  });
  const mutate: typeof mutation.mutate = (...call) => {
    const asked = hashKey([call[0]]);
    if (unanswered.has(asked)) return;
    unanswered.add(asked);
    mutation.mutate(...call);
  };
  return { ...mutation, mutate };
}
