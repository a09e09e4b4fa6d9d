import type { ReactNode } from 'react';
import { graphql } from '../generated/gql.js';
import type { ChangesFragment, ClashFragment, TotalsFragment } from '../generated/graphql.js';
import { textOf } from '../timeline/story.js';
import { counted, sentencesOf, spelledOut } from '../ui/words.js';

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
  }
`);
graphql(`
  fragment Changes on Changes {
    characters {
      characterId
      name
      numbers {
        name
        before
        after
      }
    }
    fights {
      fightId
      fight {
        sides
      }
      before {
        isOver
        winner
      }
      after {
        isOver
        winner
      }
    }
    entries {
      entryId
      change
      before {
        text
        command
      }
      after {
        text
        command
      }
    }
  }
`);

type Version = ChangesFragment['entries'][number]['before'];

/** One side of the comparison, with the sentences that the other side lacks marked. */
function Telling({ version, other, Mark }: { version: Version; other: Version; Mark: 'del' | 'ins' }): ReactNode {
  if (!version) return <span className="quiet">Not in the story.</span>;
  const shared = new Set(sentencesOf(other ? textOf(other) : '').map((sentence) => sentence.trim()));
  return (
    <span className="prose">
      {sentencesOf(textOf(version)).map((sentence, index) =>
        shared.has(sentence.trim()) ? sentence : <Mark key={index}>{sentence}</Mark>,
      )}
    </span>
  );
}

function resultOf(result: ChangesFragment['fights'][number]['before']): string {
  if (!result) return 'never fought';
  if (!result.isOver) return 'still open';
  return result.winner === null ? 'no winner' : `won by ${result.winner}`;
}

function Shift({ name, before, after }: { name: string; before: ReactNode; after: ReactNode }): ReactNode {
  return (
    <span className="shift">
      {name} <del>{before ?? '—'}</del> → <ins>{after ?? '—'}</ins>
    </span>
  );
}

function Outcomes({ characters, fights }: ChangesFragment): ReactNode {
  if (characters.length + fights.length === 0) return <p className="quiet">Everyone’s numbers end up the same.</p>;
  return (
    <dl className="facts">
      {characters.map(({ characterId, name, numbers }) => (
        <div key={characterId}>
          <dt>{name}</dt>
          <dd className="row">
            {numbers.map((number) => (
              <Shift key={number.name} {...number} name={spelledOut(number.name)} />
            ))}
          </dd>
        </div>
      ))}
      {fights.map(({ fightId, fight, before, after }) => (
        <div key={fightId}>
          <dt>The fight</dt>
          <dd className="row">
            <Shift name={fight?.sides.join(' against ') ?? fightId} before={resultOf(before)} after={resultOf(after)} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface ReportProps {
  readonly changes: ChangesFragment;
  readonly conflicts: readonly ClashFragment[];
  readonly totals: TotalsFragment;
}

/** What a retcon changes: today's numbers, the later entries that no longer fit, and the two stories side by side. */
export function Report({ changes, conflicts, totals }: ReportProps): ReactNode {
  const unlisted = totals.entries - changes.entries.length;
  return (
    <div className="stack report">
      <h3 className="label">Where things end up</h3>
      <Outcomes {...changes} />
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
                <span className="badge">{change === 'RESOLVED_DIFFERENTLY' ? 'Follows' : spelledOut(change)}</span>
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
      {unlisted > 0 && <p className="quiet">And {counted(unlisted, 'more entry', 'more entries')}.</p>}
    </div>
  );
}
