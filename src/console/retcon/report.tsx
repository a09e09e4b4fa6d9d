import type { ReactNode } from 'react';
import { graphql } from '../generated/gql.js';
import type { ChangesFragment, ClashFragment, TotalsFragment } from '../generated/graphql.js';
import { textOf } from '../timeline/story.js';
import { counted, sentencesOf, spelledOut } from '../ui/words.js';
import { differences } from './differences.js';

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
      fightId
    }
    entries {
      entryId
      change
      before {
        text
        command
        isFilledIn
      }
      after {
        text
        command
        isFilledIn
      }
    }
  }
`);

type Version = ChangesFragment['entries'][number]['before'];

/** One side of the comparison, with the sentences that the other side lacks marked. */
function Telling({ version, other, Mark }: { version: Version; other: Version; Mark: 'del' | 'ins' }): ReactNode {
  if (!version) return <span className="quiet">Not in the story.</span>;
  return (
    <span className="prose">
      {differences(textOf(version), other ? textOf(other) : '').map(({ sentence, differs }, index) =>
        differs ? <Mark key={index}>{sentence}</Mark> : sentence,
      )}
    </span>
  );
}

type Difference = ChangesFragment['differences'][number];

function Shift({ kind, aspect, before, after }: Difference): ReactNode {
  const nothing = kind === 'CAST' ? 'not in the story' : 'none';
  return (
    <span className="shift">
      {aspect !== 'existence' && aspect} <del>{before ?? nothing}</del> → <ins>{after ?? nothing}</ins>
    </span>
  );
}

/** Each subject once, in the service's order, which has what matters most first. */
function Outcomes({ differences: all }: ChangesFragment): ReactNode {
  const major = all.filter(({ kind }) => kind !== 'DETAIL');
  const shown = major.length > 0 ? major : all;
  const keyOf = ({ fightId, subject }: Difference): string => fightId ?? subject;
  return (
    <dl className="facts">
      {[...new Map(shown.map((difference) => [keyOf(difference), difference.subject]))].map(([key, subject]) => (
        <div key={key}>
          <dt>{subject}</dt>
          <dd className="row">
            {shown
              .filter((difference) => keyOf(difference) === key)
              .map((difference, index) => (
                <Shift key={index} {...difference} />
              ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface BadgeProps extends Pick<ChangesFragment['entries'][number], 'change' | 'after'> {
  readonly clash: ClashFragment | undefined;
}

function Badge({ change, after, clash }: BadgeProps): ReactNode {
  if (clash) return <span className="badge warning">{spelledOut(clash.kind)}</span>;
  if (change === 'INSERTED' && after?.isFilledIn) return <span className="badge">Filled in</span>;
  return <span className="badge">{change === 'RESOLVED_DIFFERENTLY' ? 'Follows' : spelledOut(change)}</span>;
}

interface ReportProps {
  readonly summary: string;
  readonly changes: ChangesFragment;
  readonly conflicts: readonly ClashFragment[];
  readonly totals: TotalsFragment;
}

/** What a retcon changes: where things end up, the later entries that no longer fit, and the two stories side by side. */
export function Report({ summary, changes, conflicts, totals }: ReportProps): ReactNode {
  const untold = totals.differences - changes.differences.length;
  const unlisted = totals.entries - changes.entries.length;
  return (
    <div className="stack report">
      <p className="prose">{summary}</p>
      {totals.differences > 0 && <h3 className="label">Where things end up</h3>}
      {totals.differences > 0 && <Outcomes {...changes} />}
      {untold > 0 && <p className="quiet">And {counted(untold, 'more difference')}.</p>}
      {totals.conflicts > 0 && (
        <div className="conflicts">
          <h3>{counted(totals.conflicts, 'conflict')} with later play</h3>
          <ul>
            {conflicts.map(({ entryId, kind, reason, text }) => (
              <li key={entryId}>
                <strong>{spelledOut(kind)}:</strong> “{sentencesOf(text)[0]?.trim()}” {reason}
              </li>
            ))}
          </ul>
        </div>
      )}
      <table className="stories">
        <thead>
          <tr>
            <th scope="col">Entry</th>
            <th scope="col">The old story</th>
            <th scope="col">The new story</th>
          </tr>
        </thead>
        <tbody>
          {changes.entries.map(({ entryId, change, before, after }) => (
            <tr key={entryId}>
              <th scope="row">
                <Badge change={change} after={after} clash={conflicts.find((clash) => clash.entryId === entryId)} />
              </th>
              <td>
                <Telling version={before} other={after} Mark="del" />
              </td>
              <td>
                <Telling version={after} other={before} Mark="ins" />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="quiet">
        {unlisted > 0 ? `And ${counted(unlisted, 'more entry', 'more entries')}.` : 'Every other entry stays as it is.'}
      </p>
    </div>
  );
}
