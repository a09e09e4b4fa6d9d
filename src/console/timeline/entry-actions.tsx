import type { ReactNode } from 'react';
import type { ToldFragment } from '../generated/graphql.js';
import { RetconDialog } from '../retcon/retcon-dialog.js';
import { useCampaign } from '../session/campaign.js';
import { Opener } from '../ui/dialog.js';
import { dated } from '../ui/words.js';
import { ChatDialog } from './chat-dialog.js';

export function EntryActions({ entry }: { entry: ToldFragment }): ReactNode {
  const { isGm, game } = useCampaign();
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
          {game.Retcons && <game.Retcons entry={entry} />}
        </>
      )}
      <Opener className="small" dialog={<ChatDialog entry={entry} />}>
        Copy for chat
      </Opener>
      <span className="hint">{[entry.author?.name, dated(entry.time)].filter(Boolean).join(', ')}</span>
    </div>
  );
}
