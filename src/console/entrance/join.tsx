import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { accepted, request } from '../api/client.js';
import { newKey } from '../api/once.js';
import { graphql } from '../generated/gql.js';
import type { PreviewInviteQuery } from '../generated/graphql.js';
import { remember, sitAt, useSeats } from '../session/seats.js';
import { Form, Labelled } from '../ui/form.js';
import { Loading, Problem } from '../ui/states.js';
import { Porch } from './porch.js';

const PreviewInvite = graphql(`
  query PreviewInvite($code: String!) {
    previewInvite(code: $code) {
      campaign
      campaignName
      isOpen
      role
    }
  }
`);

const AcceptInvite = graphql(`
  mutation AcceptInvite($input: AcceptInviteInput!) {
    acceptInvite(input: $input) {
      token
      userErrors {
        ...Refusal
      }
    }
  }
`);

const AS = { GM: 'as a GM', PLAYER: 'as a player', SPECTATOR: 'to watch' };

/** Where the key of an acceptance waits until that is answered. It outlasts a reload, so a lost answer costs no seat. */
const pending = (code: string): string => `annals.joining.${code}`;

async function accept(code: string, name: string): Promise<void> {
  const joinKey = localStorage.getItem(pending(code)) ?? newKey();
  localStorage.setItem(pending(code), joinKey);
  const { acceptInvite } = await request(undefined, AcceptInvite, { input: { code, name, joinKey } });
  const token = accepted(acceptInvite).token ?? '';
  await remember(token, code);
  localStorage.removeItem(pending(code));
  sitAt(token);
}

function Acceptance({ code }: { code: string }): ReactNode {
  const joining = useMutation({ mutationFn: (name: string) => accept(code, name) });
  return (
    <div className="stack">
      <Form className="inline-form" onSubmit={(valueOf) => joining.mutate(valueOf('name'))}>
        <Labelled label="Your name">
          <input name="name" required autoFocus autoComplete="nickname" />
        </Labelled>
        <button className="primary" disabled={joining.isPending}>
          Join
        </button>
      </Form>
      <Problem error={joining.error} />
    </div>
  );
}

function Invitation({
  code,
  invite,
}: {
  code: string;
  invite: NonNullable<PreviewInviteQuery['previewInvite']>;
}): ReactNode {
  const seats = useSeats().filter(({ campaignId }) => campaignId === invite.campaign);
  const canJoin = invite.isOpen || localStorage.getItem(pending(code)) !== null;
  if (seats.length > 0) {
    return (
      <>
        <h2>You have a seat at this table already</h2>
        <div className="row">
          {seats.map(({ token, member }) => (
            <button key={token} className="primary" onClick={() => sitAt(token)}>
              Sit as {member}
            </button>
          ))}
        </div>
        {canJoin && (
          <details>
            <summary>Take another seat, as someone else</summary>
            <Acceptance code={code} />
          </details>
        )}
      </>
    );
  }
  return canJoin ? (
    <>
      <h2>
        You are invited to {invite.campaignName ?? 'a table'}
        {invite.role && `, ${AS[invite.role]}`}
      </h2>
      <Acceptance code={code} />
    </>
  ) : (
    <>
      <h2>This invite is used up or has expired</h2>
      <p>Ask your GM for a new one. If you have joined already, press your name on that device, and add this one.</p>
      <a href="#/">Go to the start</a>
    </>
  );
}

/** Where an invite's link leads. Whoever has joined by it goes back to their seat. */
export function Join({ code }: { code: string }): ReactNode {
  const taken = useSeats().find(({ invite }) => invite === code)?.token;
  const { data, error } = useQuery({
    queryKey: ['invite', code],
    queryFn: () => request(undefined, PreviewInvite, { code }),
    enabled: !taken,
    gcTime: 0,
  });
  useEffect(() => {
    if (taken) sitAt(taken);
  }, [taken]);
  return (
    <Porch>
      {data?.previewInvite && !taken ? (
        <section className="card stack">
          <Invitation code={code} invite={data.previewInvite} />
        </section>
      ) : (
        !error && <Loading />
      )}
      <Problem error={error}>
        <a href="#/">Go to the start</a>
      </Problem>
    </Porch>
  );
}
