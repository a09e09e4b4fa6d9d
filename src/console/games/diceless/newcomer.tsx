import type { ReactNode } from 'react';
import { useCampaign } from '../../session/campaign.js';
import { Opener } from '../../ui/dialog.js';
import { Library } from './homebrew/library.js';
import { MonsterDialog } from './homebrew/monster.js';
import { PasteSheet } from './paste-sheet.js';

/** The ways to bring something new to the table. */
export function Newcomer(): ReactNode {
  const { isGm } = useCampaign();
  const dialogs = {
    'Powers and items': <Library />,
    'New monster': isGm && <MonsterDialog title="New monster" />,
    'New goons': isGm && <MonsterDialog title="New goons" count={3} isNumbered />,
    'Paste a sheet': <PasteSheet />,
  };
  return Object.entries(dialogs).map(
    ([label, dialog]) =>
      dialog && (
        <Opener key={label} className="small" dialog={dialog}>
          {label}
        </Opener>
      ),
  );
}
