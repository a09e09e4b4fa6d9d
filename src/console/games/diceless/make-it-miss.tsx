import type { ReactNode } from 'react';
import { useRead } from '../../api/hooks.js';
import { graphql } from '../../generated/gql.js';
import type { ToldFragment } from '../../generated/graphql.js';
import { RetconDialog } from '../../retcon/retcon-dialog.js';
import { Opener } from '../../ui/dialog.js';

const Declared = graphql(`
  query Declared($id: ID!) {
    campaign {
      entry(id: $id) {
        input {
          declare {
            character
            action
          }
        }
      }
    }
  }
`);

/** The commonest retcon, which is a ruling and not an amendment: the attack was made, and came to nothing. */
export function MakeItMiss({ entry }: { entry: ToldFragment }): ReactNode {
  const { data } = useRead(Declared, { id: entry.id }, { enabled: entry.command === 'declare' });
  const { character, action } = data?.campaign.entry?.input?.declare ?? {};
  if (action !== 'ATTACK' || entry.isVoid) return null;
  const start = { name: 'adjudicate', values: { character, reason: 'The blow misses', voidAction: true } };
  return (
    <Opener className="small" dialog={<RetconDialog entry={entry} action="insert" start={start} />}>
      Make it miss
    </Opener>
  );
}
