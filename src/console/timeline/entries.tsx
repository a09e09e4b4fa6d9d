import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { hasCode } from '../api/client.js';
import { useRead } from '../api/hooks.js';
import { graphql } from '../generated/gql.js';
import { Empty, Loaded } from '../ui/states.js';
import { EntryActions } from './entry-actions.js';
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

/** An entry that was out of sight comes to the middle, with what led to it and what followed. */
function bringIntoView(pane: Element, entry: string): void {
  const row = pane.querySelector(`[data-entry="${CSS.escape(entry)}"]`);
  if (!row) return;
  const [frame, { top, bottom }] = [pane.getBoundingClientRect(), row.getBoundingClientRect()];
  if (bottom < frame.top || top > frame.bottom) pane.scrollBy({ top: (top + bottom - frame.top - frame.bottom) / 2 });
  row.scrollIntoView({ block: 'nearest' });
}

interface EntriesProps {
  readonly at: string | undefined;
  readonly onPick: (entry: string | undefined) => void;
}

/** A window on the timeline, around one entry or at its end. It is the same size however long the campaign is. */
export function Entries({ at, onPick }: EntriesProps): ReactNode {
  const [view, setView] = useState({ at, middle: at, shown: at });
  const query = useRead(Around, { middle: view.middle, hasMiddle: view.middle !== undefined });
  const { earlier, later } = query.data?.campaign ?? {};
  const entries = [...(earlier?.nodes ?? []), ...(later?.nodes.slice(1) ?? [])];

  if (at !== view.at) setView({ at, shown: at, middle: entries.some(({ id }) => id === at) ? view.middle : at });
  else if (view.middle && hasCode(query.error, 'NOT_FOUND')) setView({ at, middle: undefined, shown: undefined });

  const pane = useRef<HTMLDivElement>(null);
  const shown = view.shown ?? entries.at(-1)?.id;
  const isReady = query.isSuccess && !query.isPlaceholderData;
  useLayoutEffect(() => {
    if (isReady && shown && pane.current) bringIntoView(pane.current, shown);
  }, [shown, isReady, view.middle]);

  const slideTo = (entry: { id: string } | undefined, label: string): ReactNode => (
    <button className="small slide" onClick={() => setView({ at, middle: entry?.id, shown: entry?.id })}>
      {label}
    </button>
  );
  return (
    <div className="card pane entries" ref={pane}>
      <Loaded query={query}>
        {() => (
          <>
            {entries.length === 0 && <Empty title="Nothing has happened yet." />}
            {earlier?.pageInfo.hasPreviousPage && slideTo(entries[0], 'Earlier entries')}
            <Story entries={entries}>
              {(entry) => (
                <div className={entry.id === at ? 'picked' : undefined} data-entry={entry.id}>
                  <button className="entry" aria-expanded={entry.id === at} onClick={() => onPick(entry.id)}>
                    <Told entry={entry} />
                  </button>
                  {entry.id === at && <EntryActions entry={entry} />}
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
