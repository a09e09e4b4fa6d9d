import type { ReactNode } from 'react';
import { accepted, request } from '../api/client.js';
import { useWrite, type Writer } from '../api/hooks.js';
import { graphql } from '../generated/gql.js';
import { linkTo } from '../session/route.js';
import { Form, Labelled } from '../ui/form.js';
import { Problem } from '../ui/states.js';
import { NewLink } from './link.js';
import { addToken, revokeToken, Tokens } from './tokens.js';

const AddSpectator = graphql(`
  mutation AddSpectator($name: String!, $key: String) {
    addMember(input: { name: $name, role: SPECTATOR }, idempotencyKey: $key) {
      id
      userErrors {
        ...Refusal
      }
    }
  }
`);

/** Makes a spectator whose only token is read-only. Each step has a key of its own, so a second try finishes the first. */
async function share({ token, key }: Writer, name: string): Promise<string> {
  const id = accepted((await request(token, AddSpectator, { name, key })).addMember).id ?? '';
  const shared = await addToken({ token, key: `${key}-link` }, { id, label: 'Share link', readOnly: true });
  const first = (await request(token, Tokens, { member: id })).campaign.tokens?.nodes.find(({ readOnly }) => !readOnly);
  if (first) await revokeToken({ token, key: `${key}-first` }, { id, tokenId: first.id });
  return shared;
}

export function Share(): ReactNode {
  const sharing = useWrite(share);
  return (
    <section className="card stack" aria-label="Share">
      <h2>Share a read-only link</h2>
      <p className="quiet">
        Anyone who has it can follow the story, sees no secret and can change nothing. To stop it, revoke it among the
        members.
      </p>
      <Form className="inline-form" onSubmit={(valueOf) => sharing.mutate(valueOf('name'))}>
        <Labelled label="Who it is for">
          <input name="name" required autoComplete="off" defaultValue="Onlookers" />
        </Labelled>
        <button disabled={sharing.isPending}>Make a share link</button>
      </Form>
      <Problem error={sharing.error} />
      {sharing.data && <NewLink label="Share link" link={linkTo('seat', sharing.data)} />}
    </section>
  );
}
