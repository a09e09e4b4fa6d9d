import type { ReactNode } from 'react';
import type { ToldFragment } from '../generated/graphql.js';
import { Copyable } from '../ui/copy.js';
import { Dialog } from '../ui/dialog.js';

export function ChatDialog({ entry }: { entry: ToldFragment }): ReactNode {
  return (
    <Dialog title="Copy for chat">
      <div className="dialog-body">
        <Copyable label="The text" text={entry.text} rows={6} />
      </div>
    </Dialog>
  );
}
