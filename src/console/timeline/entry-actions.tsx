import type { ReactNode } from 'react';
import { useRead } from '../api/hooks.js';
import { ForkDialog } from '../campaign/fork.js';
import { graphql } from '../generated/gql.js';
import type { ToldFragment } from '../generated/graphql.js';
import { Corrections } from '../retcon/corrections.js';
import { StepDialog } from '../retcon/drafted.js';
import { RewindDialog } from '../retcon/going-back.js';
import { AmendDialog, InsertDialog } from '../retcon/retcon-dialog.js';
import { useCampaign } from '../session/campaign.js';
import { Opener } from '../ui/dialog.js';
import { dated } from '../ui/words.js';
import { ChatDialog } from './chat-dialog.js';
import { quoted, textOf } from './story.js';

const FirstPlayed = graphql(`
  query FirstPlayed($id: ID!) {
    campaign {
      replay(from: $id, to: $id, first: 1, telling: AS_FIRST_PLAYED) {
        nodes {
          entry {
            text
            command
            isVoid
          }
        }
      }
    }
  }
`);

/** What the table saw at the time, if the entry was played and now reads otherwise. */
function AsFirstPlayed({ entry }: { entry: ToldFragment }): ReactNode {
  const first = useRead(FirstPlayed, { id: entry.firstId ?? entry.id }).data?.campaign.replay?.nodes[0]?.entry;
  if (!first || first.text === entry.text) return null;
  return (
    <p className="first-played">
      <span className="label">As first played:</span> {textOf(first)}
    </p>
  );
}

interface ActionsProps {
  readonly entry: ToldFragment;
  readonly story: readonly ToldFragment[];
  readonly isLast: boolean;
  readonly onHold?: () => void;
}

export function EntryActions({ entry, story, isLast, onHold }: ActionsProps): ReactNode {
  const { isGm, me } = useCampaign();
  const striking = { label: `Strike ${quoted(entry)}`, edits: [{ strike: { entry: entry.id } }] };
  const button = (label: string, dialog: ReactNode): ReactNode => (
    <Opener className="small" dialog={dialog}>
      {label}
    </Opener>
  );
  return (
    <div className="entry-actions">
      {(entry.isVoid || entry.isTrimmed || (entry.retcon ?? entry.publicNote)) && <AsFirstPlayed entry={entry} />}
      {isGm && <Corrections entry={entry} story={story} />}
      <div className="row">
        {isGm && (
          <>
            {button('Amend', <AmendDialog entry={entry} />)}
            {button('Strike', <StepDialog title="Strike an entry" step={striking} />)}
            {button('Insert before', <InsertDialog entry={entry} />)}
            <button className="small" disabled={!onHold} onClick={onHold}>
              Move
            </button>
            {!isLast && button('Rewind to here', <RewindDialog entry={entry} />)}
          </>
        )}
        {me.isOwner && button('Fork', <ForkDialog entry={entry} />)}
        {button('Copy for chat', <ChatDialog entry={entry} />)}
      </div>
      <p className="hint">{[entry.author?.name, dated(entry.time)].filter(Boolean).join(', ')}</p>
    </div>
  );
}
