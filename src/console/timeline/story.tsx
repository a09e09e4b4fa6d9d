import { Fragment, type ReactNode } from 'react';
import { objectionInWords } from '../api/wording.js';
import { titleOf } from '../forms/titles.js';
import { graphql } from '../generated/gql.js';
import type { ToldFragment } from '../generated/graphql.js';
import { sentencesOf } from '../ui/words.js';

graphql(`
  fragment Told on Entry {
    id
    command
    text
    time
    firstId
    input {
      narrate {
        kind
      }
    }
    author {
      id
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

type Worded = Pick<ToldFragment, 'text' | 'command'> & { readonly isVoid?: boolean };

export const textOf = ({ text, command, isVoid }: Worded): string =>
  (isVoid ? text.replace(/(?<=^Void: ).+/s, objectionInWords) : text) || `${titleOf(command)}.`;

/** The first sentence, as far as it fits a label. */
export function gistOf(text: string, most = 70): string {
  const letters = Array.from(
    sentencesOf(text.slice(0, 4 * most))[0]
      ?.trim()
      .replace(/\.$/, '') ?? '',
  );
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : letters.join('');
}

export const quoted = (entry: Worded): string => `“${gistOf(textOf(entry))}”`;

const CLASS_OF = { SCENE: 'scene-title', SPEECH: 'speech', NOTE: 'aside-note' };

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
      {entry.publicNote && !entry.retcon && !entry.isVoid && <span className="badge warning">Changed</span>}
    </>
  );
}

interface StoryProps {
  readonly entries: readonly ToldFragment[];
  /** The title of the scene that began before them. */
  readonly scene?: string;
  readonly children: (entry: ToldFragment) => ReactNode;
}

/** Entries under the headings of their scenes, fights and turns. The list is flat, so that none is redrawn as it slides. */
export function Story({ entries, scene, children }: StoryProps): ReactNode {
  return (
    <ol className="story">
      {scene && (
        <li className="scene-title">
          <p className="entry prose">
            {scene} <span className="hint">continued</span>
          </p>
        </li>
      )}
      {entries.map((entry, index) => {
        const last = entries[index - 1];
        const isNewFight = entry.fightId !== last?.fightId;
        const kind = entry.input?.narrate?.kind;
        const isNoteNew = entries.findIndex(({ publicNote }) => publicNote === entry.publicNote) === index;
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
            {entry.publicNote && isNoteNew && (
              <li className={entry.fightId ? 'in-fight' : undefined}>
                <p className="public-note">The GM’s note: {entry.publicNote}</p>
              </li>
            )}
            <li className={[entry.fightId && 'in-fight', kind && CLASS_OF[kind]].filter(Boolean).join(' ')}>
              {children(entry)}
            </li>
          </Fragment>
        );
      })}
    </ol>
  );
}
