import { useState, type ReactNode } from 'react';
import { useRead } from '../api/hooks.js';
import { titleOf } from '../forms/titles.js';
import { graphql } from '../generated/gql.js';
import type { AuditPageFragment } from '../generated/graphql.js';
import { Opener } from '../ui/dialog.js';
import { Select } from '../ui/form.js';
import { Empty, Loaded } from '../ui/states.js';
import { counted, dated, spelledOut } from '../ui/words.js';
import { ReportDialog, RevertDialog } from './audit-dialogs.js';

graphql(`
  fragment AuditPage on AuditConnection {
    nodes {
      revision
      time
      kind
      reason
      command
      retcon
      isReverted
      publicNote
      tookBack {
        count
        entries {
          text
        }
      }
      author {
        name
      }
      subject {
        name
      }
    }
    pageInfo {
      hasPreviousPage
      startCursor
    }
  }
`);

const Audit = graphql(`
  query Audit($before: String, $everything: Boolean!) {
    campaign {
      retcons(last: 50, before: $before) @skip(if: $everything) {
        ...AuditPage
      }
      audit(last: 50, before: $before) @include(if: $everything) {
        ...AuditPage
      }
    }
  }
`);

const SCOPES = [
  { value: 'retcons', label: 'Retcons' },
  { value: 'everything', label: 'Everything' },
];

function Row({ row }: { row: AuditPageFragment['nodes'][number] }): ReactNode {
  const { revision, time, kind, reason, command, retcon, isReverted, publicNote, tookBack, author, subject } = row;
  const about = retcon === null ? undefined : { id: retcon, reason: reason ?? '' };
  return (
    <li>
      <div>
        <div className="row">
          <span className={about ? 'badge warning' : 'badge'}>{spelledOut(kind)}</span>
          <span className="prose">{reason ?? subject?.name ?? (command && titleOf(command))}</span>
          {isReverted && <span className="badge">Reverted</span>}
        </div>
        {publicNote && <p className="hint">The table was told: {publicNote}</p>}
        {tookBack && (
          <p className="hint">
            Took back {counted(tookBack.count, 'entry', 'entries')}, from: {tookBack.entries[0]?.text}
          </p>
        )}
        <p className="hint">{[`Revision ${revision}`, author?.name, dated(time)].filter(Boolean).join(' · ')}</p>
      </div>
      {about && (
        <div className="row">
          <Opener className="small" dialog={<ReportDialog {...about} />}>
            What it changed
          </Opener>
          {!isReverted && (
            <Opener className="small" dialog={<RevertDialog {...about} />}>
              Revert
            </Opener>
          )}
        </div>
      )}
    </li>
  );
}

export function AuditPage(): ReactNode {
  const [{ scope, before }, setView] = useState<{ scope: string; before?: string | null }>({ scope: 'retcons' });
  const query = useRead(Audit, { before, everything: scope === 'everything' });
  const page = query.data?.campaign.retcons ?? query.data?.campaign.audit;
  return (
    <div className="stack narrow-page">
      <div className="heading">
        <h2>Audit</h2>
        <Select label="What to list" choices={SCOPES} value={scope} onChange={(picked) => setView({ scope: picked })} />
      </div>
      <Loaded query={query}>
        {() =>
          page?.nodes.length ? (
            <ol className="card rows">
              {page.nodes.toReversed().map((row) => (
                <Row key={row.revision} row={row} />
              ))}
            </ol>
          ) : (
            <Empty title="The past stands as it was played.">
              <p>
                To change it, pick an entry on the <a href="#/timeline">timeline</a>.
              </p>
            </Empty>
          )
        }
      </Loaded>
      <div className="row">
        {before && <button onClick={() => setView({ scope })}>Newest</button>}
        {page?.pageInfo.hasPreviousPage && (
          <button onClick={() => setView({ scope, before: page.pageInfo.startCursor })}>Older</button>
        )}
      </div>
    </div>
  );
}
