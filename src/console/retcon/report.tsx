import type { ReactNode } from 'react';
import { graphql } from '../generated/gql.js';
import type { ChangesFragment, ClashFragment, EntryChangeKind, TotalsFragment } from '../generated/graphql.js';
import { matchupOf, resultOf } from '../table/matchup.js';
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
  }
`);
graphql(`
  fragment Changes on Changes {
    characters {
      characterId
      name
      numbers {
        number
        before
        after
      }
    }
    fights {
      fightId
      fight {
        ...Matchup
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
  return (
    <span className="prose">
      {differences(textOf(version), other ? textOf(other) : '').map(({ sentence, differs }, index) =>
        differs ? <Mark key={index}>{sentence}</Mark> : sentence,
      )}
    </span>
  );
}

function Shift({ name, before, after }: { name: string; before: ReactNode; after: ReactNode }): ReactNode {
  return (
    <span className="shift">
      {name} <del>{before ?? '—'}</del> → <ins>{after ?? '—'}</ins>
    </span>
  );
}

function Numbers({ numbers }: Pick<ChangesFragment['characters'][number], 'numbers'>): ReactNode {
  const [present, absent] = ['in the story', 'not in the story'];
  if (numbers.every(({ after }) => after === null)) return <Shift name="" before={present} after={absent} />;
  if (numbers.every(({ before }) => before === null)) return <Shift name="" before={absent} after={present} />;
  return numbers.map(({ number, ...values }) => <Shift key={number} {...values} name={spelledOut(number)} />);
}

function Outcomes({ characters, fights }: ChangesFragment): ReactNode {
  return (
    <dl className="facts">
      {fights.map(({ fightId, fight, before, after }) => (
        <div key={fightId}>
          <dt>The fight</dt>
          <dd className="row">
            <Shift
              name={fight ? `${matchupOf(fight)}:` : ''}
              before={before ? resultOf(before) : 'never fought'}
              after={after ? resultOf(after) : 'never fought'}
            />
          </dd>
        </div>
      ))}
      {characters.map(({ characterId, name, numbers }) => (
        <div key={characterId}>
          <dt>{name}</dt>
          <dd className="row">
            <Numbers numbers={numbers} />
          </dd>
        </div>
      ))}
      {characters.length === 0 && (
        <div>
          <dt>Everyone</dt>
          <dd>Their numbers end up the same.</dd>
        </div>
      )}
    </dl>
  );
}

function Badge({ change, clash }: { change: EntryChangeKind; clash: ClashFragment | undefined }): ReactNode {
  if (clash) return <span className="badge warning">{spelledOut(clash.kind)}</span>;
  return <span className="badge">{change === 'RESOLVED_DIFFERENTLY' ? 'Follows' : spelledOut(change)}</span>;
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
                <Badge change={change} clash={conflicts.find((clash) => clash.entryId === entryId)} />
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
