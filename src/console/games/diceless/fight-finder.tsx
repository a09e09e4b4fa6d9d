import { useState, type ReactNode } from 'react';
import { request } from '../../api/client.js';
import { useRead } from '../../api/hooks.js';
import { graphql } from '../../generated/gql.js';
import { useCampaign } from '../../session/campaign.js';
import { matchupOf, resultOf } from '../../table/matchup.js';
import { closeDialog, Dialog } from '../../ui/dialog.js';
import { Empty, Loaded } from '../../ui/states.js';
import { toastError } from '../../ui/toasts.js';
import { counted } from '../../ui/words.js';

const FightList = graphql(`
  query FightList($before: String) {
    campaign {
      fights(last: 30, before: $before) {
        nodes {
          id
          turn
          phase
          winner
          sparring
          ...Matchup
        }
        pageInfo {
          hasPreviousPage
          startCursor
        }
      }
    }
  }
`);

const FightStart = graphql(`
  query FightStart($fight: ID!) {
    campaign {
      timeline(fight: $fight, first: 1) {
        nodes {
          id
        }
      }
    }
  }
`);

/** The fights from the latest back, each a way to its first entry. */
export function FightFinder({ onPick }: { onPick: (entry: string | undefined) => void }): ReactNode {
  const { token } = useCampaign();
  const [before, setBefore] = useState<string | null>(null);
  async function goTo(fight: string): Promise<void> {
    const { timeline } = (await request(token, FightStart, { fight })).campaign;
    closeDialog();
    onPick(timeline?.nodes[0]?.id);
  }
  return (
    <Dialog title="Go to a fight" about="The latest first.">
      <div className="dialog-body stack">
        <Loaded query={useRead(FightList, { before })}>
          {({ campaign: { fights } }) => (
            <>
              {fights?.nodes.length === 0 && <Empty title="Nobody has fought yet." />}
              <ul className="menu">
                {fights?.nodes.toReversed().map(({ id, turn, phase, winner, sparring, ...matchup }) => (
                  <li key={id}>
                    <button className="bare" onClick={() => void goTo(id).catch(toastError)}>
                      <strong>{matchupOf(matchup)}</strong>
                      <span className="quiet">
                        {sparring && 'Sparring, '}
                        {counted(turn, 'turn')}, {resultOf({ isOver: phase === 'OVER', winner })}
                      </span>
                    </button>
                  </li>
                ))}
              </ul>
              <div className="row">
                {before && <button onClick={() => setBefore(null)}>Newest</button>}
                {fights?.pageInfo.hasPreviousPage && (
                  <button onClick={() => setBefore(fights.pageInfo.startCursor)}>Older</button>
                )}
              </div>
            </>
          )}
        </Loaded>
      </div>
    </Dialog>
  );
}
