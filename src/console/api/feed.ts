import { useQueryClient } from '@tanstack/react-query';
import { createClient } from 'graphql-ws';
import { useEffect, useEffectEvent, useState } from 'react';
import { graphql } from '../generated/gql.js';
import type { FeedSubscription } from '../generated/graphql.js';
import { useCampaign } from '../session/campaign.js';
import { hear } from '../session/news.js';
import { readAgain } from './hooks.js';
import { paced } from './paced.js';

const Feed = graphql(`
  subscription Feed($after: Int) {
    feed(after: $after) {
      ...News
    }
  }
`);

/** However fast a bot plays, a page stays well within a token's rate limit. */
const PACE_MS = 500;
const PING_MS = 10_000;
const LONGEST_PAUSE_MS = 8000;
const pauseAfter = (failures: number): number => Math.min(500 * 2 ** failures, LONGEST_PAUSE_MS);

/** Reads everything again whenever the campaign changes, or the connection comes back. Tells whether it is up, once known. */
export function useFeed(): boolean | undefined {
  const { token, revision, isGm } = useCampaign();
  const queries = useQueryClient();
  const [isLive, setLive] = useState<boolean>();
  const knownRevision = useEffectEvent(() => revision);

  useEffect(() => {
    const timers: Partial<Record<'pong' | 'resume', number>> = {};
    const refresh = paced(() => readAgain(queries, token), PACE_MS);
    const client = createClient({
      url: new URL('graphql', location.href).href.replace(/^http/, 'ws'),
      connectionParams: { Authorization: `Bearer ${token}` },
      retryAttempts: 0,
      keepAlive: PING_MS,
    });
    let failures = 0;
    let isWanted = true;
    client.on('connected', () => {
      setLive(true);
      refresh();
    });
    // A phone that has slept can be left with a socket that is dead and does not know it.
    client.on('ping', (received) => {
      if (!received) timers.pong = window.setTimeout(() => client.terminate(), PING_MS);
    });
    client.on('pong', (received) => {
      if (!received) return;
      failures = 0;
      clearTimeout(timers.pong);
    });

    const resume = (): void => {
      if (!isWanted) return;
      clearTimeout(timers.pong);
      setLive(false);
      // If the token was revoked, this is what finds out.
      refresh();
      timers.resume = window.setTimeout(follow, pauseAfter(failures++));
    };
    const next = ({ data }: { data?: FeedSubscription | null }): void => {
      if (data && !isGm) hear(token, data.feed);
      refresh();
    };
    function follow(): void {
      const payload = { query: Feed.toString(), variables: { after: knownRevision() } };
      client.subscribe<FeedSubscription>(payload, { next, error: resume, complete: resume });
    }
    follow();

    return () => {
      isWanted = false;
      Object.values(timers).forEach(clearTimeout);
      Promise.resolve(client.dispose()).catch(() => undefined);
    };
  }, [token, isGm, queries]);

  return isLive;
}
