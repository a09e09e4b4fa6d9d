import { useState, type ReactNode } from 'react';
import { accepted, request } from '../api/client.js';
import { useRead, useWrite } from '../api/hooks.js';
import { graphql } from '../generated/gql.js';
import type { MembersQuery } from '../generated/graphql.js';
import { useCampaign } from '../session/campaign.js';
import { linkTo } from '../session/route.js';
import { Copyable } from '../ui/copy.js';
import { Dialog, openDialog, Opener } from '../ui/dialog.js';
import { Loaded } from '../ui/states.js';
import { toastError } from '../ui/toasts.js';
import { spelledOut } from '../ui/words.js';
import { Devices } from './devices.js';
import { Invites } from './invites.js';
import { WaysBack } from './open-invites.js';
import { Share } from './share.js';

const Members = graphql(`
  query Members($after: String) {
    campaign {
      members(after: $after) {
        nodes {
          id
          name
          role
          isOwner
          bot
          hasToken
          isRevoked
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

const RotateToken = graphql(`
  mutation RotateToken($id: ID!, $key: String) {
    rotateToken(input: { id: $id }, idempotencyKey: $key) {
      token
      userErrors {
        ...Refusal
      }
    }
  }
`);

const RevokeMember = graphql(`
  mutation RevokeMember($id: ID!, $key: String) {
    revokeMember(input: { id: $id }, idempotencyKey: $key) {
      openInvites {
        ...OpenInvite
      }
      userErrors {
        ...Refusal
      }
    }
  }
`);

function Member({
  id,
  name,
  role,
  isOwner,
  bot,
  hasToken,
  isRevoked,
}: NonNullable<MembersQuery['campaign']['members']>['nodes'][number]): ReactNode {
  const { me } = useCampaign();
  const rotating = useWrite(
    async ({ token, key }) => accepted((await request(token, RotateToken, { id, key })).rotateToken),
    {
      onError: toastError,
      onSuccess({ token }) {
        openDialog(
          <Dialog title={`A new link for ${name}`} about="It is shown only this once. Whoever has it can act as them.">
            <div className="dialog-body">
              <Copyable label="Link to their seat" text={linkTo('seat', token ?? '')} />
            </div>
          </Dialog>,
        );
      },
    },
  );
  const revoking = useWrite(
    async ({ token, key }) => accepted((await request(token, RevokeMember, { id, key })).revokeMember),
    {
      onError: toastError,
      onSuccess({ openInvites }) {
        if (openInvites?.length) openDialog(<WaysBack member={{ id, name }} invites={openInvites} />);
      },
    },
  );
  const ifSure = (act: () => void) => (): void => {
    if (!hasToken || confirm(`${name} will be signed out everywhere. Go on?`)) act();
  };
  return (
    <li>
      <div className="row">
        <strong>{name}</strong>
        <span className="badge">{isOwner ? 'Owner' : spelledOut(role)}</span>
        {bot && <span className="badge">Bot</span>}
        {!hasToken && <span className="badge danger">{isRevoked ? 'Revoked' : 'Needs a link'}</span>}
      </div>
      {id !== me.id && (me.isOwner || (role !== 'GM' && !bot)) && (
        <div className="row">
          {hasToken && (
            <Opener
              className="small"
              dialog={
                <Dialog title={name}>
                  <div className="dialog-body">
                    <Devices member={id} />
                  </div>
                </Dialog>
              }
            >
              Devices
            </Opener>
          )}
          <button className="small" onClick={ifSure(() => rotating.mutate())}>
            New link
          </button>
          {hasToken && (
            <button className="small" onClick={ifSure(revoking.mutate)}>
              Revoke
            </button>
          )}
        </div>
      )}
    </li>
  );
}

export function MembersPage(): ReactNode {
  const [after, setAfter] = useState<string | null>(null);
  return (
    <div className="stack loose narrow-page">
      <Invites />
      <Share />
      <section className="card stack" aria-label="Members">
        <h2>Members</h2>
        <Loaded query={useRead(Members, { after }, { isPolled: true })}>
          {({ campaign: { members } }) => (
            <>
              <ul className="rows">
                {members?.nodes.map((member) => (
                  <Member key={member.id} {...member} />
                ))}
              </ul>
              {members?.pageInfo.hasNextPage && (
                <button onClick={() => setAfter(members.pageInfo.endCursor)}>Next page</button>
              )}
              {after && <button onClick={() => setAfter(null)}>First page</button>}
            </>
          )}
        </Loaded>
      </section>
    </div>
  );
}
