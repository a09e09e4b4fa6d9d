import { useMutation } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { accepted, request } from '../api/client.js';
import { graphql } from '../generated/gql.js';
import { enter } from '../session/seats.js';
import { Form, Labelled } from '../ui/form.js';
import { Loading, Problem } from '../ui/states.js';
import { Porch } from './porch.js';

const AcceptInvite = graphql(`
  mutation AcceptInvite($code: String!, $name: String!) {
    acceptInvite(input: { code: $code, name: $name }) {
      token
      userErrors {
        ...Refusal
      }
    }
  }
`);

/** Where an invite's link leads. */
export function Join({ code }: { code: string }): ReactNode {
  const joining = useMutation({
    async mutationFn(name: string) {
      const { acceptInvite } = await request(undefined, AcceptInvite, { code, name });
      await enter(accepted(acceptInvite).token ?? '');
    },
  });
  return (
    <Porch>
      <section className="card stack">
        <h2>You are invited to a table</h2>
        <Form className="inline-form" onSubmit={(valueOf) => joining.mutate(valueOf('name'))}>
          <Labelled label="Your name">
            <input name="name" required autoFocus autoComplete="nickname" />
          </Labelled>
          <button className="primary" disabled={joining.isPending}>
            Join
          </button>
        </Form>
        <Problem error={joining.error}>
          <a href="#/">Go to the start</a>
        </Problem>
      </section>
    </Porch>
  );
}

/** Where a link that holds a token leads. */
export function TakeSeat({ token }: { token: string }): ReactNode {
  const { mutate, error } = useMutation({ mutationFn: enter });
  useEffect(() => {
    mutate(token);
  }, [mutate, token]);
  return (
    <Porch>
      {!error && <Loading />}
      <Problem error={error}>
        <a href="#/">Go to the start</a>
      </Problem>
    </Porch>
  );
}
