import type { ReactNode } from 'react';
import { accepted, request } from '../api/client.js';
import { useWrite } from '../api/hooks.js';
import { graphql } from '../generated/gql.js';
import type { CreateInviteInput, Role } from '../generated/graphql.js';
import { useCampaign } from '../session/campaign.js';
import { linkTo } from '../session/route.js';
import { Form, Labelled } from '../ui/form.js';
import { Problem } from '../ui/states.js';
import { spelledOut } from '../ui/words.js';
import { NewLink } from './link.js';
import { OpenInvites } from './open-invites.js';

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

export function Invites(): ReactNode {
  const roles: Role[] = useCampaign().me.isOwner ? ['PLAYER', 'SPECTATOR', 'GM'] : ['PLAYER', 'SPECTATOR'];
  const inviting = useWrite(async ({ token, key }, input: CreateInviteInput) =>
    accepted((await request(token, CreateInvite, { input, key })).createInvite),
  );
  return (
    <section className="card stack" aria-label="Invites">
      <h2>Invite by link</h2>
      <p className="quiet">A link seats one person, unless you allow more, and lasts a week.</p>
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
      {inviting.data?.code && <NewLink label="Invite link" link={linkTo('join', inviting.data.code)} />}
      <OpenInvites />
    </section>
  );
}
