import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { request, type Operation } from '../api/client.js';
import type { CharacterKind, Telling } from '../generated/graphql.js';
import { useCampaign } from '../session/campaign.js';
import { Store, useStore } from '../session/store.js';

/** Under the API's own names. Whatever is left out does not narrow the charts. */
export interface Filter {
  readonly gameNight?: string;
  readonly fight?: string;
  readonly character?: string;
  readonly kind?: CharacterKind;
  readonly sparring?: boolean;
}

interface Outlook {
  readonly filter: Filter;
  /** Whether the story as it was played is shown beside the story as corrected. */
  readonly isCompared: boolean;
}

const EVERYTHING: Outlook = { filter: {}, isCompared: false };

/** By token. They outlive the page, so that a look at an entry doesn't lose them. */
const outlooks = new Store<Readonly<Record<string, Outlook>>>({});

export function changeOutlook(token: string, change: Partial<Outlook>): void {
  outlooks.set({ ...outlooks.get(), [token]: { ...(outlooks.get()[token] ?? EVERYTHING), ...change } });
}

export function useOutlook(): Outlook & { readonly narrow: (change: Filter) => void } {
  const { token } = useCampaign();
  const outlook = useStore(outlooks)[token] ?? EVERYTHING;
  return { ...outlook, narrow: (change) => changeOutlook(token, { filter: { ...outlook.filter, ...change } }) };
}

export interface Tellings<Data> {
  readonly corrected: Data;
  /** Only while the two are compared. */
  readonly played?: Data;
}

export const mapTellings = <From, To>(
  { corrected, played }: Tellings<From>,
  map: (from: From) => To,
): Tellings<To> => ({
  corrected: map(corrected),
  played: played === undefined ? undefined : map(played),
});

/** Reads under the page's filters. Both tellings arrive together, or a change would pass for a retcon's. */
export function useTellings<Data, Variables>(
  operation: Operation<Data, Variables>,
  variablesFor: (asked: Filter & { readonly telling: Telling }) => NoInfer<Variables>,
  { enabled = true } = {},
): UseQueryResult<Tellings<Data>> {
  const { token } = useCampaign();
  const { filter, isCompared } = useOutlook();
  const asked = (telling: Telling): Variables => variablesFor({ ...filter, telling });
  return useQuery({
    queryKey: [token, operation.toString(), asked('AS_CORRECTED'), isCompared],
    async queryFn() {
      const [corrected, played] = await Promise.all([
        request(token, operation, asked('AS_CORRECTED')),
        isCompared ? request(token, operation, asked('AS_FIRST_PLAYED')) : undefined,
      ]);
      return { corrected, played };
    },
    placeholderData: keepPreviousData,
    gcTime: 10_000,
    enabled,
  });
}
