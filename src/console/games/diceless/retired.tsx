import { useState, type ReactNode } from 'react';
import { give } from '../../api/commands.js';
import { useRead, useWrite } from '../../api/hooks.js';
import { graphql } from '../../generated/gql.js';
import { useCampaign } from '../../session/campaign.js';
import { Reply } from '../../table/prompt.js';
import { SheetDialog } from '../../table/sheet-dialog.js';
import { Dialog, Opener } from '../../ui/dialog.js';
import { Empty, Loaded } from '../../ui/states.js';
import { toastError } from '../../ui/toasts.js';
import { counted } from '../../ui/words.js';
import type { Diceless } from './diceless-card.js';
import { CopyDialog } from './homebrew/monster.js';

const RetiredQuery = graphql(`
  query Retired($last: Int!, $before: String) {
    campaign {
      characters(onlyRetired: true, last: $last, before: $before) {
        nodes {
          ...Card
        }
        pageInfo {
          hasPreviousPage
          startCursor
        }
      }
    }
  }
`);

function RetiredDialog(): ReactNode {
  const { isGm, me } = useCampaign();
  const [before, setBefore] = useState<string | null>();
  return (
    <Dialog title="The retired" about="They are left out of the table and its forms. Their past stays as it is.">
      <div className="dialog-body stack">
        <Loaded query={useRead(RetiredQuery, { last: 50, before })}>
          {({ campaign: { characters } }) => (
            <>
              {characters?.nodes.length === 0 && <Empty title="Nobody is retired." />}
              <ul className="rows">
                {characters?.nodes.toReversed().map(({ id, name, kind, owner }) => (
                  <li key={id} aria-label={name}>
                    <Opener className="link" dialog={<SheetDialog {...{ id, name }} />}>
                      {name}
                    </Opener>
                    <div className="row">
                      {isGm && kind === 'NPC' && (
                        <Opener className="small" dialog={<CopyDialog id={id} among={characters.nodes} />}>
                          Copy…
                        </Opener>
                      )}
                      {(isGm || (me.role === 'PLAYER' && owner === me.id)) && (
                        <Reply className="small" name="retireCharacter" values={{ character: id, retired: false }}>
                          Bring back
                        </Reply>
                      )}
                    </div>
                  </li>
                ))}
              </ul>
              <div className="row">
                {before && <button onClick={() => setBefore(undefined)}>Newest</button>}
                {characters?.pageInfo.hasPreviousPage && (
                  <button onClick={() => setBefore(characters.pageInfo.startCursor)}>Older</button>
                )}
              </div>
            </>
          )}
        </Loaded>
      </div>
    </Dialog>
  );
}

/** Clears the table of fallen NPCs, and leads to all who are retired. */
export function Retired({ cast }: { cast: readonly Diceless[] }): ReactNode {
  const { isGm } = useCampaign();
  const isAnyone = Boolean(useRead(RetiredQuery, { last: 1 }).data?.campaign.characters?.nodes.length);
  const fallen = cast.filter(({ kind, health, fightId }) => kind === 'NPC' && health === 'DOWN' && fightId === null);
  const retiring = useWrite(
    async ({ token, key }, characters: readonly string[]) => {
      for (const character of characters)
        await give({ token, key: `${key}-${character}` }, { name: 'retireCharacter', values: { character } });
    },
    { onError: toastError },
  );
  return (
    <div className="row">
      {isGm && fallen.length > 0 && (
        <button
          className="small"
          disabled={retiring.isPending}
          onClick={() => retiring.mutate(fallen.map(({ id }) => id))}
        >
          Retire {counted(fallen.length, 'fallen NPC')}
        </button>
      )}
      {isAnyone && (
        <Opener className="small" dialog={<RetiredDialog />}>
          The retired…
        </Opener>
      )}
    </div>
  );
}
