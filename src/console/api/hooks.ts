import {
  keepPreviousData,
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useCampaign } from '../session/campaign.js';
import { isPassing, request, type Operation } from './client.js';

/** Reads with the seat's token, and again whenever the campaign changes. The last answer stays until the next comes. */
export function useRead<Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
  { enabled = true, isPublic = false } = {},
): UseQueryResult<Data> {
  const { token } = useCampaign();
  return useQuery({
    queryKey: [token, operation.toString(), variables, isPublic],
    queryFn: () => request(token, operation, variables, isPublic ? { 'Annals-View': 'public' } : {}),
    placeholderData: keepPreviousData,
    gcTime: 10_000,
    enabled,
  });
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
      for (const pause of PAUSES_MS) {
        try {
          return await write(writer, given);
        } catch (error) {
          if (!isPassing(error)) throw error;
          await new Promise((resolve) => setTimeout(resolve, pause));
        }
      }
      return write(writer, given);
    },
    ...then,
    // Awaited, so that a button stays disabled until what it was offered for has gone.
    onSettled: () => queries.invalidateQueries({ queryKey: [token] }),
  });
}
