import {
  keepPreviousData,
  useMutation,
  useQuery,
  useQueryClient,
  type QueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useCampaign } from '../session/campaign.js';
import { isPassing, request, type Operation } from './client.js';
import { pause } from './paced.js';

/** For what the feed doesn't tell of, such as who has joined. */
const POLL_MS = 3000;

/** Reads with the seat's token, and again whenever the campaign changes. The last answer stays until the next comes. */
export function useRead<Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
  { enabled = true, isPublic = false, isPolled = false } = {},
): UseQueryResult<Data> {
  const { token } = useCampaign();
  return useQuery({
    queryKey: [token, operation.toString(), variables, isPublic],
    queryFn: () => request(token, operation, variables, isPublic ? { 'Annals-View': 'public' } : {}),
    placeholderData: keepPreviousData,
    gcTime: 10_000,
    enabled,
    refetchInterval: isPolled && POLL_MS,
  });
}

/** A first read that is still under way may have been answered before the change, so it starts over too. */
export async function readAgain(queries: QueryClient, token: string): Promise<void> {
  await queries.cancelQueries({ queryKey: [token], predicate: ({ state }) => state.data === undefined });
  await queries.invalidateQueries({ queryKey: [token] });
}

/** `randomUUID` is missing on plain HTTP, which is how phones reach a GM's laptop. */
const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

export interface Writer {
  readonly token: string;
  /** The idempotency key. */
  readonly key: string;
}

const PAUSES_MS = [500, 1500];

/** A write that is sent again under the same key if the connection drops, so that it takes effect once. */
export function useWrite<Result, Given = void>(
  write: (writer: Writer, given: Given) => Promise<Result>,
  then: { onSuccess?: (result: Result) => void; onError?: (error: Error) => void } = {},
): UseMutationResult<Result, Error, Given> {
  const { token } = useCampaign();
  const queries = useQueryClient();
  return useMutation({
    async mutationFn(given: Given) {
      const writer = { token, key: newKey() };
      for (const ms of PAUSES_MS) {
        try {
          return await write(writer, given);
        } catch (error) {
          if (!isPassing(error)) throw error;
          await pause(ms);
        }
      }
      return write(writer, given);
    },
    ...then,
    // Awaited, so that a button stays disabled until what it was offered for has gone.
    onSettled: () => readAgain(queries, token),
  });
}
