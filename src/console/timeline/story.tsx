import { Fragment, type ReactNode } from 'react';
import { titleOf } from '../forms/titles.js';
import { graphql } from '../generated/gql.js';
import type { ToldFragment } from '../generated/graphql.js';

graphql(`
  fragment Told on Entry {
    id
    command
    text
    time
    author {
      name
    }
    fightId
    fight {
      sides
    }
    turn
    isVoid
    isFilledIn
    isTrimmed
    leftOut
    publicNote
    retcon
    repairs {
      command
    }
  }
`);

export const textOf = ({ text, command }: Pick<ToldFragment, 'text' | 'command'>): string =>
  text || `${titleOf(command)}.`;

/** An entry's narration, marked with what retcons have done to it. */
export function Told({ entry }: { entry: ToldFragment }): ReactNode {
  return (
    <>
      <span className={entry.isVoid ? 'prose quiet' : 'prose'}>
        {entry.isVoid && entry.text && <s>{titleOf(entry.command)}.</s>} {textOf(entry)}
      </span>
      {entry.isVoid && <span className="badge danger">Void</span>}
      {entry.retcon && <span className="badge warning">{entry.isFilledIn ? 'Filled in' : 'Retconned'}</span>}
      {entry.isTrimmed && (
        <span className="badge warning">Trimmed{entry.leftOut && `: without ${entry.leftOut.join(', ')}`}</span>
      )}
      {entry.repairs.length > 0 && <span className="badge warning">Repaired</span>}
      {entry.publicNote && <span className="hint"> The GM’s note: {entry.publicNote}</span>}
    </>
  );
}

interface StoryProps {
  readonly entries: readonly ToldFragment[];
  readonly children: (entry: ToldFragment) => ReactNode;
}

/** Entries under the headings of their fights and turns. The list is flat, so that none is redrawn as it slides. */
export function Story({ entries, children }: StoryProps): ReactNode {
  return (
    <ol className="story">
      {entries.map((entry, index) => {
        const last = entries[index - 1];
        const isNewFight = entry.fightId !== last?.fightId;
        return (
          <Fragment key={entry.id}>
            {entry.fight && isNewFight && (
              <li className="in-fight fight-name">
                <h3>{entry.fight.sides.join(' against ')}</h3>
              </li>
            )}
            {entry.turn !== null && (isNewFight || entry.turn !== last.turn) && (
              <li className="in-fight turn label">Turn {entry.turn}</li>
            )}
            <li className={entry.fightId ? 'in-fight' : undefined}>{children(entry)}</li>
          </Fragment>
        );
      })}
    </ol>
  );
}
