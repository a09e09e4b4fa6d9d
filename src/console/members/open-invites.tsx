import type { ReactNode } from 'react';
import { accepted, request } from '../api/client.js';
import { useRead, useWrite, type Writer } from '../api/hooks.js';
import { graphql } from '../generated/gql.js';
import type { OpenInviteFragment } from '../generated/graphql.js';
import { closeDialog, Dialog } from '../ui/dialog.js';
import { Problem } from '../ui/states.js';
import { toastError } from '../ui/toasts.js';
import { counted, dated, listed, namesOf, spelledOut } from '../ui/words.js';

graphql(`
  fragment OpenInvite on Invite {
    id
    role
    expiresAt
    usesLeft
    knownTo
  }
`);

const Invites = graphql(`
  query OpenInvites {
    campaign {
      invites {
        nodes {
          ...OpenInvite
        }
      }
      members(last: 100) {
        nodes {
          id
          name
          isRevoked
        }
      }
    }
  }
`);

const RevokeInvite = graphql(`
  mutation RevokeInvite($id: ID!, $key: String) {
    revokeInvite(input: { id: $id }, idempotencyKey: $key) {
      userErrors {
        ...Refusal
      }
    }
  }
`);

async function withdraw({ token, key }: Writer, invites: readonly OpenInviteFragment[]): Promise<void> {
  for (const { id } of invites)
    accepted((await request(token, RevokeInvite, { id, key: `${key}-${id}` })).revokeInvite);
}

function Terms({ invite, warning }: { invite: OpenInviteFragment; warning: string | false }): ReactNode {
  return (
    <span>
      {spelledOut(invite.role)}{' '}
      <span className="quiet">
        · {counted(invite.usesLeft, 'place')} left, until {dated(invite.expiresAt)}
      </span>{' '}
      {warning && <span className="badge danger">{warning}</span>}
    </span>
  );
}

export function OpenInvites(): ReactNode {
  const { invites, members } = useRead(Invites, {}, { isPolled: true }).data?.campaign ?? {};
  const withdrawing = useWrite(withdraw, { onError: toastError });
  if (!invites?.nodes.length) return null;
  return (
    <ul className="rows">
      {invites.nodes.map((invite) => {
        const revoked = namesOf(members?.nodes.filter(({ id, isRevoked }) => isRevoked && invite.knownTo.includes(id)));
        return (
          <li key={invite.id}>
            <Terms invite={invite} warning={revoked.length > 0 && `${listed(revoked)} can come back by this`} />
            <button className="small" onClick={() => withdrawing.mutate([invite])}>
              Withdraw
            </button>
          </li>
        );
      })}
    </ul>
  );
}

interface WaysBackProps {
  readonly member: { readonly id: string; readonly name: string };
  readonly invites: readonly OpenInviteFragment[];
}

/** Revoking a member leaves the invites open, which a GM would not think of. */
export function WaysBack({ member, invites }: WaysBackProps): ReactNode {
  const withdrawing = useWrite(withdraw, { onSuccess: closeDialog });
  const known = invites.filter(({ knownTo }) => knownTo.includes(member.id));
  return (
    <Dialog
      title={`${member.name} could come back`}
      about="They are signed out, but an open invite seats whoever has its link."
    >
      <div className="dialog-body">
        <ul className="rows">
          {invites.map((invite) => (
            <li key={invite.id}>
              <Terms invite={invite} warning={known.includes(invite) && 'They have this link'} />
            </li>
          ))}
        </ul>
      </div>
      <div className="dialog-foot row">
        <Problem error={withdrawing.error} />
        <button onClick={closeDialog}>Leave open</button>
        {known.length > 0 && known.length < invites.length && (
          <button onClick={() => withdrawing.mutate(known)}>Withdraw only theirs</button>
        )}
        <button className="primary" disabled={withdrawing.isPending} onClick={() => withdrawing.mutate(invites)}>
          {invites.length > 1 ? 'Withdraw all' : 'Withdraw it'}
        </button>
      </div>
    </Dialog>
  );
}
