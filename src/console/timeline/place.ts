import { hasCode } from '../api/client.js';
import { useRead } from '../api/hooks.js';
import { graphql } from '../generated/gql.js';

const Position = graphql(`
  query Position($at: ID) {
    campaign {
      here: seek(at: $at) {
        position
      }
      end: seek {
        position
      }
    }
  }
`);

export const Seek = graphql(`
  query Seek($position: Int!) {
    campaign {
      seek(position: $position) {
        entry {
          id
        }
      }
    }
  }
`);

/** How far into the timeline an entry is. If it has been taken away, how far it was. */
export function usePosition(at: string | undefined): { here: number; end: number; isKnown: boolean; isGone: boolean } {
  const { data, error, isSuccess, isPlaceholderData } = useRead(Position, { at });
  return {
    here: data?.campaign.here?.position ?? 0,
    end: data?.campaign.end?.position ?? 0,
    isKnown: isSuccess && !isPlaceholderData,
    isGone: hasCode(error, 'NOT_FOUND'),
  };
}

/** The entry at the top of the pane, and how many pixels below its edge. */
export interface Reading {
  readonly entry: string;
  readonly offset: number;
}

/** Where each seat left the timeline, by its token: what was picked, and what was being read if not the end. */
export const places = new Map<string, { readonly at: string | undefined; readonly reading?: Reading }>();
