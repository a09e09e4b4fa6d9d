import type { ReactNode } from 'react';
import { titleOf } from '../forms/titles.js';
import { graphql } from '../generated/gql.js';
import type { AuditKind, AuditedFragment } from '../generated/graphql.js';
import { gistOf, textOf } from '../timeline/story.js';
import { Opener } from '../ui/dialog.js';
import { counted, dated, spelledOut } from '../ui/words.js';
import { ReportDialog, RestoreDialog, RevertDialog } from './going-back.js';

graphql(`
  fragment Audited on AuditRow {
    revision
    time
    kind
    reason
    command
    entry {
      id
      text
      command
      isVoid
    }
    retcon
    restores
    isReverted
    publicNote
    tookBack {
      count
      entries {
        id
        text
        command
      }
    }
    author {
      name
    }
    subject {
      name
    }
  }
`);

export const UNDOS: AuditKind[] = ['UNDO', 'REDO', 'REWIND'];

function TookBack({ count, entries }: NonNullable<AuditedFragment['tookBack']>): ReactNode {
  const [first] = entries;
  if (first && count === 1) return <p>Took back: {textOf(first)}</p>;
  return (
    <details>
      <summary>Took back {counted(count, 'entry', 'entries')}</summary>
      <ol className="taken">
        {entries.map((entry) => (
          <li key={entry.id}>{textOf(entry)}</li>
        ))}
        {count > entries.length && <li className="quiet">And {counted(count - entries.length, 'more', 'more')}.</li>}
      </ol>
    </details>
  );
}

export function AuditRow({ row }: { row: AuditedFragment }): ReactNode {
  const { revision, time, kind, reason, command, entry, retcon, isReverted, publicNote, tookBack, author } = row;
  const about = retcon === null ? undefined : { id: retcon, reason: reason ?? '' };
  const name = row.restores === null ? spelledOut(kind) : 'Restore';
  const deed = entry ? gistOf(textOf(entry)) : command ? titleOf(command) : (reason ?? row.subject?.name);
  const isRewrite = about !== undefined || UNDOS.includes(kind);
  return (
    <li className="audited">
      <div>
        <p>
          <span className={isRewrite ? 'badge warning' : 'badge'}>{name}</span>{' '}
          {entry ? (
            <a className="prose" href={`#/timeline/${entry.id}`}>
              {deed}
            </a>
          ) : (
            <span className={isReverted ? 'prose quiet struck' : 'prose'}>{deed}</span>
          )}{' '}
          {isReverted && <span className="badge danger">Reverted</span>}
          {command && !entry && <span className="badge">No longer in the story</span>}
        </p>
        {publicNote && <p className="quiet">The table was told: {publicNote}</p>}
        {tookBack && <TookBack {...tookBack} />}
        <p className="hint">{[`Revision ${revision}`, author?.name, dated(time)].filter(Boolean).join(' · ')}</p>
      </div>
      <div className="row">
        {about && (
          <Opener className="small" dialog={<ReportDialog {...about} />}>
            What it changed
          </Opener>
        )}
        {about && !isReverted && (
          <Opener className="small" dialog={<RevertDialog {...about} />}>
            Revert
          </Opener>
        )}
        {(isRewrite || command) && (
          <Opener
            className="small"
            dialog={<RestoreDialog revision={revision} deed={gistOf(deed ?? name)} isTakenBack={isRewrite} />}
          >
            Restore…
          </Opener>
        )}
      </div>
    </li>
  );
}
