import type { ReactNode } from 'react';
import { textOf } from '../timeline/story.js';
import { differences } from './differences.js';

type Version = Parameters<typeof textOf>[0] | null;

/** One side of the comparison, with the words that the other side lacks marked. */
function Telling({ version, other, Mark }: { version: Version; other: Version; Mark: 'del' | 'ins' }): ReactNode {
  if (!version) return <span className="quiet">Not in the story.</span>;
  return (
    <span className="prose">
      {differences(textOf(version), other ? textOf(other) : '').map(({ text, differs }, index) =>
        differs ? <Mark key={index}>{text}</Mark> : text,
      )}
    </span>
  );
}

export interface Retold {
  readonly entryId: string;
  readonly badge: ReactNode;
  readonly before: Version;
  readonly after: Version;
}

/** Some entries as they were told, beside how they are told now. */
export function Stories({ rows }: { rows: readonly Retold[] }): ReactNode {
  return (
    <table className="stories">
      <thead>
        <tr>
          <th scope="col">Entry</th>
          <th scope="col">The old story</th>
          <th scope="col">The new story</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ entryId, badge, before, after }) => (
          <tr key={entryId}>
            <th scope="row">{badge}</th>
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
  );
}
