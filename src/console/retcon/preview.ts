import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { accepted } from '../api/client.js';
import type { Writer } from '../api/hooks.js';
import { graphql } from '../generated/gql.js';
import type { OnConflict, RewrittenFragment } from '../generated/graphql.js';
import { useCampaign } from '../session/campaign.js';

graphql(`
  fragment Rewritten on TimelineChangePayload {
    revision
    totals {
      ...Totals
    }
    conflicts {
      ...Clash
    }
    changes {
      ...Changes
    }
    unfinishedFights {
      fightId
      name
      resumesBeforeId
      fight {
        turn
        phase
        winner
      }
    }
    userErrors {
      ...Refusal
    }
  }
`);

export interface Terms {
  readonly reason: string;
  readonly publicNote?: string;
  readonly dryRun?: boolean;
  readonly onConflict?: OnConflict;
  readonly expectedRevision?: number | null;
}

/** A commit exactly as it was sent, which can be sent again for its first answer. */
export interface Attempt<Change> {
  readonly key: string;
  readonly change: Change;
  readonly terms: Terms;
}

export type Send<Change> = (writer: Partial<Writer>, change: Change, terms: Terms) => Promise<RewrittenFragment>;

export type Preview = UseQueryResult<RewrittenFragment>;

/** A dry run, which is made again whenever anyone plays. */
export function usePreview<Change>(
  send: Send<Change>,
  change: Change,
  onConflict: OnConflict,
  enabled: boolean,
): Preview {
  const { token } = useCampaign();
  return useQuery({
    queryKey: [token, 'preview', change, onConflict],
    queryFn: async () => accepted(await send({ token }, change, { reason: 'A preview.', dryRun: true, onConflict })),
    placeholderData: (last) => last,
    enabled,
    gcTime: 0,
  });
}
