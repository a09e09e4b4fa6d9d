import type { ReactNode } from 'react';
import { useRead } from '../api/hooks.js';
import { graphql } from '../generated/gql.js';
import { Composer } from '../table/composer.js';
import { Empty, Loaded } from '../ui/states.js';
import { Pinned } from './pinned.js';
import { Story, Told } from './story.js';

export const Latest = graphql(`
  query Latest {
    campaign {
      timeline(last: 20) {
        nodes {
          ...Told
        }
      }
    }
  }
`);

/** The last few entries, beside the table. Its children go by its heading. */
export function Lately({ children }: { children?: ReactNode }): ReactNode {
  const query = useRead(Latest, {});
  const entries = query.data?.campaign.timeline?.nodes;
  return (
    <section className="card aside lately" aria-label="The story so far">
      <div className="heading">
        <h2>The story so far</h2>
        <div>{children}</div>
      </div>
      <Pinned to={entries}>
        <Loaded query={query}>
          {() =>
            entries?.length ? (
              <Story entries={entries}>
                {(entry) => (
                  <a className="entry" href={`#/timeline/${entry.id}`}>
                    <Told entry={entry} />
                  </a>
                )}
              </Story>
            ) : (
              <Empty title="Nothing has happened yet.">
                <p>Whatever anyone does is told here.</p>
              </Empty>
            )
          }
        </Loaded>
      </Pinned>
      <Composer />
    </section>
  );
}
