import type { ReactNode } from 'react';
import type { ToldFragment } from '../generated/graphql.js';
import { RetconDialog } from '../retcon/retcon-dialog.js';
import { useCampaign } from '../session/campaign.js';
import { Opener } from '../ui/dialog.js';
import { dated } from '../ui/words.js';
import { ChatDialog } from './chat-dialog.js';

/** The commonest retcon, which is a ruling and not an amendment: the attack was made, and came to nothing. */
function MakeItMiss({ entry }: { entry: ToldFragment }): ReactNode {
  const { character, action } = entry.input?.declare ?? {};
  if (action !== 'ATTACK' || entry.isVoid) return null;
  const start = { name: 'adjudicate', values: { character, reason: 'The blow misses', voidAction: true } };
  return (
    <Opener className="small" dialog={<RetconDialog entry={entry} action="insert" start={start} />}>
      Make it miss
    </Opener>
  );
}

export function EntryActions({ entry }: { entry: ToldFragment }): ReactNode {
  const { isGm } = useCampaign();
  return (
    <div className="row entry-actions">
      {isGm && (
        <>
          <Opener className="small" dialog={<RetconDialog entry={entry} action="amend" />}>
            Amend
          </Opener>
          <Opener className="small" dialog={<RetconDialog entry={entry} action="strike" />}>
            Strike
          </Opener>
          <Opener className="small" dialog={<RetconDialog entry={entry} action="insert" />}>
            Insert before
          </Opener>
          <MakeItMiss entry={entry} />
        </>
      )}
      <Opener className="small" dialog={<ChatDialog entry={entry} />}>
        Copy for chat
      </Opener>
      <span className="hint">{[entry.author?.name, dated(entry.time)].filter(Boolean).join(', ')}</span>
    </div>
  );
}
