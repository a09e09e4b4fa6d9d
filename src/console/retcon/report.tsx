import { useState, type ReactNode } from 'react';
import { objectionInWords } from '../api/wording.js';
import { graphql } from '../generated/gql.js';
import type { ChangesFragment, ClashFragment, EntryChangeKind, TotalsFragment } from '../generated/graphql.js';
import { gistOf } from '../timeline/story.js';
import { counted, spelledOut } from '../ui/words.js';
import { Outcomes } from './outcomes.js';
import { Stories } from './stories.js';

graphql(`
  fragment Clash on Conflict {
    entryId
    kind
    reason
    text
  }
`);
graphql(`
  fragment Totals on ChangeTotals {
    entries
    conflicts
    differences
  }
`);
graphql(`
  fragment Changes on Changes {
    differences {
      kind
      subject
      aspect
      before
      after
      text
      fightId
    }
    fights {
      fightId
    }
    entries {
      entryId
      change
      before {
        text
        command
        isVoid
        isFilledIn
      }
      after {
        text
        command
        isVoid
        isFilledIn
      }
    }
  }
`);

const MOST_CAUSES = 2;
const MOST_ROWS = 4;

export const wordFor = (change: EntryChangeKind): string =>
  change === 'RESOLVED_DIFFERENTLY' ? 'Follows' : spelledOut(change);

interface BadgeProps extends Pick<ChangesFragment['entries'][number], 'change' | 'after'> {
  readonly clash: ClashFragment | undefined;
}

function Badge({ change, after, clash }: BadgeProps): ReactNode {
  if (clash) return <span className="badge warning">{spelledOut(clash.kind)}</span>;
  return <span className="badge">{change === 'INSERTED' && after?.isFilledIn ? 'Filled in' : wordFor(change)}</span>;
}

/** The later entries that no longer fit. Those with one cause are told as one. */
function Conflicts({ conflicts, total }: { conflicts: readonly ClashFragment[]; total: number }): ReactNode {
  const causes = [...new Set(conflicts.map(({ reason }) => reason))].map((cause) => {
    const [first, ...others] = conflicts.filter(({ reason }) => reason === cause);
    return (
      <li key={cause}>
        <strong>
          “{gistOf(first?.text ?? '')}”{others.length > 0 && ` and ${others.length} more`}:
        </strong>{' '}
        {objectionInWords(cause)}
      </li>
    );
  });
  return (
    <div className="conflicts">
      <h3>{counted(total, 'conflict')} with later play</h3>
      <ul>{causes.slice(0, MOST_CAUSES)}</ul>
      {causes.length > MOST_CAUSES && (
        <details>
          <summary>The others</summary>
          <ul>{causes.slice(MOST_CAUSES)}</ul>
        </details>
      )}
    </div>
  );
}

interface ReportProps {
  readonly changes: ChangesFragment;
  readonly conflicts: readonly ClashFragment[];
  readonly totals: TotalsFragment;
}

/** What a retcon changes: where things end up, the later entries that no longer fit, and the two stories side by side. */
export function Report({ changes, conflicts, totals }: ReportProps): ReactNode {
  const [isUnfolded, setUnfolded] = useState(false);
  const rows = changes.entries.slice(0, isUnfolded ? undefined : MOST_ROWS).map((row) => ({
    ...row,
    badge: <Badge {...row} clash={conflicts.find(({ entryId }) => entryId === row.entryId)} />,
  }));
  const folded = changes.entries.length - rows.length;
  const unlisted = totals.entries - rows.length;
  return (
    <div className="stack loose report">
      <Outcomes differences={changes.differences} total={totals.differences} />
      {totals.conflicts > 0 && <Conflicts conflicts={conflicts} total={totals.conflicts} />}
      <div>
        <h3>{counted(totals.entries, 'entry changes', 'entries change')}</h3>
        {rows.length > 0 && <Stories rows={rows} />}
        {folded > 0 && (
          <button type="button" className="small slide" onClick={() => setUnfolded(true)}>
            Show {folded} more
          </button>
        )}
        {folded === 0 && unlisted > 0 && (
          <p className="quiet">And {counted(unlisted, 'more entry', 'more entries')}.</p>
        )}
      </div>
    </div>
  );
}
