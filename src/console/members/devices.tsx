import type { ReactNode } from 'react';
import { useRead, useWrite } from '../api/hooks.js';
import { linkTo } from '../session/route.js';
import { Form, Labelled } from '../ui/form.js';
import { Loaded, Problem } from '../ui/states.js';
import { dated } from '../ui/words.js';
import { NewLink } from './link.js';
import { addToken, revokeToken, Tokens } from './tokens.js';

/** A member's tokens. Each device has its own, so that a lost phone is signed out alone. */
export function Devices({ member }: { member: string }): ReactNode {
  const adding = useWrite(addToken);
  const revoking = useWrite(revokeToken);
  const revoke = (tokenId: string, name: string): void => {
    if (confirm(`“${name}” will be signed out. Go on?`)) revoking.mutate({ id: member, tokenId });
  };
  return (
    <section className="stack" aria-label="Devices">
      <h3>Devices</h3>
      <Loaded query={useRead(Tokens, { member }, { isPolled: true })}>
        {({ campaign }) => (
          <ul className="rows">
            {campaign.tokens?.nodes.map(({ id, label, readOnly, issuedAt, isCurrent }) => {
              const name = label ?? 'First device';
              return (
                <li key={id}>
                  <span>
                    {name} {readOnly && <span className="badge">Read-only</span>}{' '}
                    <span className="hint">since {dated(issuedAt)}</span>
                  </span>
                  {isCurrent ? (
                    <span className="badge accent">This one</span>
                  ) : (
                    <button className="small" aria-label={`Sign out ${name}`} onClick={() => revoke(id, name)}>
                      Sign out
                    </button>
                  )}
                </li>
              );
            })}
          </ul>
        )}
      </Loaded>
      <Form className="inline-form" onSubmit={(valueOf) => adding.mutate({ id: member, label: valueOf('label') })}>
        <Labelled label="Another device">
          <input name="label" required autoComplete="off" placeholder="Phone" />
        </Labelled>
        <button disabled={adding.isPending}>Make its link</button>
      </Form>
      <Problem error={revoking.error ?? adding.error} />
      {adding.data && <NewLink label="Link for that device" link={linkTo('seat', adding.data)} />}
    </section>
  );
}
