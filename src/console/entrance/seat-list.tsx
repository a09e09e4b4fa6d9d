import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { hasCode } from '../api/client.js';
import { enter, forget, sitAt, useSeats } from '../session/seats.js';
import { Form, Labelled } from '../ui/form.js';
import { Icon } from '../ui/icon.js';
import { Problem } from '../ui/states.js';

const LAST_COPY = 'Forget this seat? Unless you have kept its token or its link, you will need a new one to come back.';

export function SeatList(): ReactNode {
  const seats = useSeats();
  if (seats.length === 0) return null;
  return (
    <section className="card stack">
      <h2>Your seats</h2>
      <ul className="seats">
        {seats.map(({ token, campaign, member }) => (
          <li key={token}>
            <button className="bare" onClick={() => sitAt(token)}>
              <strong>{campaign}</strong> <span className="quiet">as {member}</span>
            </button>
            <button
              className="bare"
              aria-label={`Forget ${campaign} as ${member}`}
              onClick={() => {
                if (confirm(LAST_COPY)) forget(token);
              }}
            >
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function TokenForm(): ReactNode {
  const entering = useMutation({ mutationFn: enter });
  return (
    <section className="card stack">
      <h2>Have a token?</h2>
      <Form className="inline-form" onSubmit={(valueOf) => entering.mutate(valueOf('token'))}>
        <Labelled label="Token">
          <input name="token" type="password" required autoComplete="off" />
        </Labelled>
        <button disabled={entering.isPending}>Sit down</button>
      </Form>
      <Problem
        error={
          hasCode(entering.error, 'UNAUTHENTICATED')
            ? new Error('That token is unknown, or was revoked.')
            : entering.error
        }
      />
    </section>
  );
}
