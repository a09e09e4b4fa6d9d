import type { ReactNode } from 'react';
import { accepted, request } from '../api/client.js';
import { useRead, useWrite } from '../api/hooks.js';
import { graphql } from '../generated/gql.js';
import type { CreateInviteInput, Role } from '../generated/graphql.js';
import { useCampaign } from '../session/campaign.js';
import { linkTo } from '../session/route.js';
import { Copyable } from '../ui/copy.js';
import { Form, Labelled } from '../ui/form.js';
import { Problem } from '../ui/states.js';
import { toastError } from '../ui/toasts.js';
import { counted, dated, spelledOut } from '../ui/words.js';

const OpenInvites = graphql(`
  query OpenInvites {
    campaign {
      invites {
        nodes {
          id
          role
          expiresAt
          usesLeft
        }
      }
    }
  }
`);

const CreateInvite = graphql(`
  mutation CreateInvite($input: CreateInviteInput, $key: String) {
    createInvite(input: $input, idempotencyKey: $key) {
      code
      userErrors {
        ...Refusal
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

const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);

export function Invites(): ReactNode {
  const roles: Role[] = useCampaign().me.isOwner ? ['PLAYER', 'SPECTATOR', 'GM'] : ['PLAYER', 'SPECTATOR'];
  const invites = useRead(OpenInvites, {}, { isPolled: true }).data?.campaign.invites?.nodes ?? [];
  const inviting = useWrite(async ({ token, key }, input: CreateInviteInput) =>
    accepted((await request(token, CreateInvite, { input, key })).createInvite),
  );
  const revoking = useWrite(
    async ({ token, key }, id: string) => accepted((await request(token, RevokeInvite, { id, key })).revokeInvite),
    { onError: toastError },
  );
  return (
    <section className="card stack" aria-label="Invites">
      <h2>Invite by link</h2>
      <Form
        className="inline-form"
        onSubmit={(valueOf) =>
          inviting.mutate({ role: roles.find((role) => role === valueOf('role')), uses: Number(valueOf('uses')) })
        }
      >
        <Labelled label="As">
          <select name="role">
            {roles.map((role) => (
              <option key={role} value={role}>
                {spelledOut(role)}
              </option>
            ))}
          </select>
        </Labelled>
        <Labelled label="How many people">
          <input name="uses" type="number" min={1} defaultValue={1} required />
        </Labelled>
        <button className="primary" disabled={inviting.isPending}>
          Make a link
        </button>
      </Form>
      <Problem error={inviting.error} />
      {inviting.data?.code && (
        <div>
          <Copyable label="Invite link" text={linkTo('join', inviting.data.code)} />
          <p className="hint">
            It is shown only this once.
            {isLocal &&
              ' This address works only on this machine. For other devices, open the console at its network address.'}
          </p>
        </div>
      )}
      {invites.length > 0 && (
        <ul className="rows">
          {invites.map(({ id, role, usesLeft, expiresAt }) => (
            <li key={id}>
              <span>
                {spelledOut(role)}{' '}
                <span className="quiet">
                  · {counted(usesLeft, 'place')} left, until {dated(expiresAt)}
                </span>
              </span>
              <button className="small" onClick={() => revoking.mutate(id)}>
                Withdraw
              </button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
