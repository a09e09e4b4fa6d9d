import { useState, type ReactNode } from 'react';
import { useRead } from '../api/hooks.js';
import { graphql } from '../generated/gql.js';
import { useCampaign } from '../session/campaign.js';
import { Form } from '../ui/form.js';
import { Empty, Loaded } from '../ui/states.js';
import { AuditRow, UNDOS } from './audit-row.js';

graphql(`
  fragment AuditPage on AuditConnection {
    nodes {
      ...Audited
    }
    pageInfo {
      hasPreviousPage
      startCursor
    }
  }
`);

const Audit = graphql(`
  query Audit($before: String, $revision: Int, $kinds: [AuditKind!], $retcons: Boolean!) {
    campaign {
      retcons(last: 50, before: $before) @include(if: $retcons) {
        ...AuditPage
      }
      audit(last: 50, before: $before, revision: $revision, kinds: $kinds) @skip(if: $retcons) {
        ...AuditPage
      }
    }
  }
`);

const SCOPES = ['Retcons', 'Undos', 'Everything'] as const;

interface View {
  readonly scope: (typeof SCOPES)[number];
  readonly before?: string | null;
  readonly revision?: number;
}

export function AuditPage(): ReactNode {
  const latest = useCampaign().revision;
  const [{ scope, before, revision }, setView] = useState<View>({ scope: 'Retcons' });
  const kinds = scope === 'Undos' ? UNDOS : undefined;
  const query = useRead(Audit, { before, revision, kinds, retcons: scope === 'Retcons' });
  const page = query.data?.campaign.retcons ?? query.data?.campaign.audit;
  return (
    <div className="stack narrow-page">
      <div className="heading">
        <h2>Audit</h2>
        <div className="chips" role="radiogroup" aria-label="What to list">
          {SCOPES.map((name) => (
            <label key={name} className="chip">
              <input type="radio" name="scope" checked={name === scope} onChange={() => setView({ scope: name })} />
              {name}
            </label>
          ))}
        </div>
      </div>
      {scope === 'Everything' && (
        <Form
          className="row revision"
          onSubmit={(valueOf) => setView({ scope, revision: Number(valueOf('revision')) })}
        >
          <input
            name="revision"
            type="number"
            aria-label="Revision"
            placeholder="Revision"
            min={1}
            max={latest}
            required
          />
          <button>Go there</button>
        </Form>
      )}
      <Loaded query={query}>
        {() =>
          page?.nodes.length ? (
            <ol className="card rows" aria-busy={query.isPlaceholderData}>
              {page.nodes.toReversed().map((row) => (
                <AuditRow key={row.revision} row={row} />
              ))}
            </ol>
          ) : (
            <Empty title={scope === 'Undos' ? 'Nothing has been undone.' : 'Nothing has been retconned.'}>
              <p>
                To change the past, pick an entry on the <a href="#/timeline">timeline</a>.
              </p>
            </Empty>
          )
        }
      </Loaded>
      <div className="row">
        {(before ?? revision) && <button onClick={() => setView({ scope })}>Newest</button>}
        {page?.pageInfo.hasPreviousPage && (
          <button onClick={() => setView({ scope, revision, before: page.pageInfo.startCursor })}>Older</button>
        )}
      </div>
    </div>
  );
}
