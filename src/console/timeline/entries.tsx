import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { hasCode } from '../api/client.js';
import { useRead } from '../api/hooks.js';
import { graphql } from '../generated/gql.js';
import type { ToldFragment } from '../generated/graphql.js';
import { useDraft } from '../retcon/draft.js';
import { editOn, usePositions, type Positions } from '../retcon/reach.js';
import { useCampaign } from '../session/campaign.js';
import { Empty, Loaded } from '../ui/states.js';
import { places } from './place.js';
import { useSceneAt } from './scenes.js';
import { bringIntoView, isAtTheEnd, keepWhole, readingIn, resume } from './scrolling.js';
import { Story, Told } from './story.js';

const Around = graphql(`
  query Around($middle: ID, $hasMiddle: Boolean!) {
    campaign {
      earlier: timeline(to: $middle, last: 60) {
        nodes {
          ...Told
        }
        pageInfo {
          hasPreviousPage
        }
      }
      later: timeline(from: $middle, first: 60) @include(if: $hasMiddle) {
        nodes {
          ...Told
        }
        pageInfo {
          hasNextPage
        }
      }
    }
  }
`);

const PENDING = { amend: 'To be amended', strike: 'To be struck', move: 'To be moved' };

function Pending({ entry, positions }: { entry: string; positions: Positions }): ReactNode {
  const [{ steps }] = useDraft();
  const action = editOn(entry, steps, positions)?.action;
  return action && <span className="badge magic">{PENDING[action]}</span>;
}

interface EntriesProps {
  readonly at: string | undefined;
  readonly onPick: (entry: string | undefined) => void;
  /** What goes under the entry that is picked. */
  readonly children: (entry: ToldFragment, story: readonly ToldFragment[]) => ReactNode;
}

/** A window on the timeline, around one entry or at its end. It is the same size however long the campaign is. */
export function Entries({ at, onPick, children }: EntriesProps): ReactNode {
  const { token } = useCampaign();
  const [view, setView] = useState(() => {
    const left = places.get(token);
    const reading = left?.at === at ? left?.reading : undefined;
    return { at, middle: reading?.entry ?? at, shown: at, ...(reading && { reading }) };
  });
  const query = useRead(Around, { middle: view.middle, hasMiddle: view.middle !== undefined });
  const { earlier, later } = query.data?.campaign ?? {};
  const entries = [...(earlier?.nodes ?? []), ...(later?.nodes.slice(1) ?? [])];
  const hasEarlier = earlier?.pageInfo.hasPreviousPage === true;
  const scene = useSceneAt(hasEarlier ? entries[0]?.id : undefined);
  const [{ steps }] = useDraft();
  const positions = usePositions(
    steps,
    entries.map(({ id }) => id),
  );

  if (at !== view.at) setView({ at, shown: at, middle: entries.some(({ id }) => id === at) ? view.middle : at });
  else if (view.middle !== at && hasCode(query.error, 'NOT_FOUND')) setView({ at, middle: at, shown: at });

  const pane = useRef<HTMLDivElement>(null);
  const isReady = query.isSuccess && !query.isPlaceholderData;
  useLayoutEffect(() => {
    places.set(token, { at: view.at, reading: view.reading });
    if (!isReady || !pane.current) return undefined;
    if (view.reading) resume(pane.current, view.reading);
    else if (view.shown) bringIntoView(pane.current, view.shown);
    return view.at === undefined ? undefined : keepWhole(pane.current, view.at);
  }, [token, view, isReady]);

  // New play is followed only by someone who is at the end.
  const latest = view.middle === undefined && view.shown === undefined && isReady ? entries.at(-1)?.id : undefined;
  useLayoutEffect(() => {
    if (latest && !places.get(token)?.reading) pane.current?.scrollTo({ top: pane.current.scrollHeight });
  }, [token, latest]);

  function remember({ currentTarget }: { currentTarget: Element }): void {
    const isFollowing = at === undefined && !later?.pageInfo.hasNextPage && isAtTheEnd(currentTarget);
    if (isReady) places.set(token, { at, reading: isFollowing ? undefined : readingIn(currentTarget) });
  }
  const slideTo = (entry: { id: string } | undefined, label: string): ReactNode => (
    <button className="small slide" onClick={() => setView({ at, middle: entry?.id, shown: entry?.id })}>
      {label}
    </button>
  );
  return (
    <div className="pane entries" ref={pane} onScroll={remember}>
      <Loaded query={query}>
        {() => (
          <>
            {entries.length === 0 && <Empty title="Nothing has happened yet." />}
            {hasEarlier && slideTo(entries[0], 'Earlier entries')}
            <Story entries={entries} scene={scene?.entryId === entries[0]?.id ? undefined : scene?.title}>
              {(entry) => (
                <div className={entry.id === at ? 'picked' : undefined} data-entry={entry.id}>
                  <button className="entry" aria-expanded={entry.id === at} onClick={() => onPick(entry.id)}>
                    <Told entry={entry} />
                    <Pending entry={entry.id} positions={positions} />
                  </button>
                  {entry.id === at && children(entry, entries)}
                </div>
              )}
            </Story>
            {later?.pageInfo.hasNextPage && slideTo(entries.at(-1), 'Later entries')}
          </>
        )}
      </Loaded>
    </div>
  );
}
