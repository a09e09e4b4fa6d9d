import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { hasCode, request } from '../api/client.js';
import { graphql } from '../generated/gql.js';
import type { NewsFragment, VersionQuery } from '../generated/graphql.js';
import { useCampaign } from '../session/campaign.js';
import { latestNews } from '../session/news.js';
import { useStore } from '../session/store.js';
import { Dialog, Opener } from '../ui/dialog.js';
import { Notice } from '../ui/notice.js';
import { Loaded } from '../ui/states.js';
import { counted } from '../ui/words.js';
import { wordFor } from './report.js';
import { Stories, type Retold } from './stories.js';

const Version = graphql(`
  query Version($id: ID!, $revision: Int!) {
    campaign {
      entry(id: $id, revision: $revision) {
        text
        command
        isVoid
      }
    }
  }
`);

const MOST_RETOLD = 12;

async function versionAt(token: string, id: string, revision: number): Promise<VersionQuery['campaign']['entry']> {
  try {
    return (await request(token, Version, { id, revision })).campaign.entry;
  } catch (error) {
    if (hasCode(error, 'NOT_FOUND')) return null;
    throw error;
  }
}

const retold = (token: string, { revision, changes }: NewsFragment): Promise<Retold[]> =>
  Promise.all(
    changes.slice(0, MOST_RETOLD).map(async ({ entryId, change }) => ({
      entryId,
      badge: <span className="badge">{wordFor(change)}</span>,
      before: change === 'INSERTED' ? null : await versionAt(token, entryId, revision - 1),
      after: change === 'STRUCK' ? null : await versionAt(token, entryId, revision),
    })),
  );

function NewsDialog({ news }: { news: NewsFragment }): ReactNode {
  const { token } = useCampaign();
  const query = useQuery({ queryKey: ['news', token, news.revision], queryFn: () => retold(token, news), gcTime: 0 });
  const untold = news.changes.length - MOST_RETOLD;
  return (
    <Dialog title="What changed" about={news.publicNote ?? undefined} isWide>
      <div className="dialog-body stack" tabIndex={0}>
        <Loaded query={query}>{(rows) => <Stories rows={rows} />}</Loaded>
        {untold > 0 && (
          <p className="quiet">
            And {news.hasMoreChanges && 'over '}
            {counted(untold, 'more entry', 'more entries')}.
          </p>
        )}
      </div>
    </Dialog>
  );
}

/** Tells a player of the latest change to the past, and why it was made, until they put it away. */
export function NewsNotice(): ReactNode {
  const { token } = useCampaign();
  const heard = useStore(latestNews);
  if (heard?.token !== token) return null;
  return (
    <Notice title="The GM changed the past" text={heard.news.publicNote}>
      {heard.news.changes.length > 0 && (
        <Opener className="small" dialog={<NewsDialog news={heard.news} />}>
          See what changed
        </Opener>
      )}
      <button className="small" onClick={() => latestNews.set(undefined)}>
        Got it
      </button>
    </Notice>
  );
}
