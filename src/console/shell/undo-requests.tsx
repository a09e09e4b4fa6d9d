import type { ReactNode } from 'react';
import { accepted, request } from '../api/client.js';
import { useRead, useWrite } from '../api/hooks.js';
import { graphql } from '../generated/gql.js';
import type { RequestUndoInput, ToldFragment, UndoScope } from '../generated/graphql.js';
import { useCampaign } from '../session/campaign.js';
import { Latest } from '../timeline/lately.js';
import { quoted } from '../timeline/story.js';
import { closeDialog, Dialog, Opener } from '../ui/dialog.js';
import { Icon } from '../ui/icon.js';
import { Notice } from '../ui/notice.js';
import { Problem } from '../ui/states.js';
import { toast, toastError } from '../ui/toasts.js';
import { listed } from '../ui/words.js';
import { undo } from './undo.js';

const UndoRequests = graphql(`
  query UndoRequests {
    campaign {
      undoRequests(last: 10) {
        nodes {
          scope
          fightId
          member {
            id
            name
          }
          fight {
            fighters {
              character {
                owner
              }
            }
          }
        }
      }
    }
  }
`);

const RequestUndo = graphql(`
  mutation RequestUndo($input: RequestUndoInput!, $key: String) {
    requestUndo(input: $input, idempotencyKey: $key) {
      undone
      userErrors {
        ...Refusal
      }
    }
  }
`);

const WHAT: Readonly<Record<UndoScope, string>> = { ENTRY: 'the last move', TURN: 'the last turn' };

const useFightsLately = (): ToldFragment[] =>
  useRead(Latest, {}).data?.campaign.timeline?.nodes.filter(({ fightId }) => fightId !== null) ?? [];

/** A GM needs nobody's leave, so a GM's wish is the undo itself. */
function useWish(onError?: (error: Error) => void): ReturnType<typeof useWrite<string, RequestUndoInput>> {
  const { isGm } = useCampaign();
  return useWrite(
    async (writer, input: RequestUndoInput) => {
      if (isGm) return undo(writer, input);
      const { undone } = accepted((await request(writer.token, RequestUndo, { input, key: writer.key })).requestUndo);
      return undone ? 'Everyone agrees, and it is undone.' : 'The others have been asked.';
    },
    {
      onSuccess(told) {
        closeDialog();
        toast(told);
      },
      onError,
    },
  );
}

function AskDialog({ fight }: { fight: string }): ReactNode {
  const last = useFightsLately().findLast(({ fightId }) => fightId === fight);
  const asking = useWish();
  return (
    <Dialog title="Ask for an undo" about="It is undone once everyone in the fight agrees, or a GM does.">
      <div className="dialog-body stack">
        <ul className="menu">
          {(['ENTRY', 'TURN'] as const).map((scope) => (
            <li key={scope}>
              <button className="bare" disabled={asking.isPending} onClick={() => asking.mutate({ fight, scope })}>
                <strong>Undo {WHAT[scope]}</strong>{' '}
                <span className="quiet">{scope === 'TURN' ? 'Everyone declares again.' : last && quoted(last)}</span>
              </button>
            </li>
          ))}
        </ul>
        <Problem error={asking.error} />
      </div>
    </Dialog>
  );
}

/** For a player who has lately moved in a fight. */
export function AskForUndo(): ReactNode {
  const { me } = useCampaign();
  const fight = useFightsLately().findLast(({ author }) => author?.id === me.id)?.fightId;
  return (
    me.role === 'PLAYER' &&
    fight && (
      <Opener className="bare" label="Ask for an undo" dialog={<AskDialog fight={fight} />}>
        <Icon name="undo" />
      </Opener>
    )
  );
}

/** The wishes to undo that are this member's to answer. The feed doesn't tell of them. */
export function UndoNotices(): ReactNode {
  const { me, isGm } = useCampaign();
  const enabled = useFightsLately().length > 0 && me.role !== 'SPECTATOR';
  const { data } = useRead(UndoRequests, {}, { enabled, isPolled: true });
  const agreeing = useWish(toastError);
  const wishes = (enabled ? (data?.campaign.undoRequests?.nodes ?? []) : []).filter(
    ({ fight }) => isGm || fight?.fighters.some(({ character }) => character?.owner === me.id),
  );
  const keyOf = ({ fightId, scope }: (typeof wishes)[number]): string => `${scope} ${fightId}`;
  return [...new Map(wishes.map((wish) => [keyOf(wish), wish]))].map(([key, { fightId: fight, scope }]) => {
    const askers = wishes.filter((wish) => keyOf(wish) === key).map(({ member }) => member);
    const hasAsked = askers.some(({ id }) => id === me.id);
    const names = listed(askers.map(({ name }) => name));
    return (
      <Notice
        key={key}
        title={`${hasAsked ? 'You' : names} asked to undo ${WHAT[scope]}`}
        text={hasAsked ? 'The others have yet to agree.' : 'To refuse, play on.'}
      >
        {!hasAsked && (
          <button className="small" disabled={agreeing.isPending} onClick={() => agreeing.mutate({ fight, scope })}>
            {isGm ? 'Undo it' : 'Agree'}
          </button>
        )}
      </Notice>
    );
  });
}
