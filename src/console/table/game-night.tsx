import type { ReactNode } from 'react';
import { accepted, request } from '../api/client.js';
import { useRead, useWrite } from '../api/hooks.js';
import { graphql } from '../generated/gql.js';
import { toast, toastError } from '../ui/toasts.js';

const LatestNight = graphql(`
  query LatestNight {
    campaign {
      gameNights(last: 1) {
        nodes {
          number
          closedAt
        }
      }
    }
  }
`);

const OpenNight = graphql(`
  mutation OpenNight($key: String) {
    openGameNight(idempotencyKey: $key) {
      userErrors {
        ...Refusal
      }
    }
  }
`);

const CloseNight = graphql(`
  mutation CloseNight($key: String) {
    closeGameNight(idempotencyKey: $key) {
      userErrors {
        ...Refusal
      }
    }
  }
`);

/** Opens the next game night, or closes the one that is open. For GMs. */
export function GameNightButton(): ReactNode {
  const nights = useRead(LatestNight, {}).data?.campaign.gameNights?.nodes;
  const [latest] = nights ?? [];
  const isOpen = latest?.closedAt === null;
  const number = (latest?.number ?? 0) + (isOpen ? 0 : 1);
  const turning = useWrite(
    async ({ token, key }, isClosing: boolean) => {
      if (isClosing) accepted((await request(token, CloseNight, { key })).closeGameNight);
      else accepted((await request(token, OpenNight, { key })).openGameNight);
      return `Game night ${number} is ${isClosing ? 'closed' : 'open'}.`;
    },
    { onSuccess: toast, onError: toastError },
  );
  return (
    nights && (
      <button className="small" disabled={turning.isPending} onClick={() => turning.mutate(isOpen)}>
        {isOpen ? 'Close' : 'Open'} game night {number}
      </button>
    )
  );
}
