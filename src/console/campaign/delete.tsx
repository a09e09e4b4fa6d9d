import { useState, type ReactNode } from 'react';
import { accepted, request } from '../api/client.js';
import { useWrite } from '../api/hooks.js';
import { graphql } from '../generated/gql.js';
import { useCampaign } from '../session/campaign.js';
import { redirect } from '../session/route.js';
import { forget, useSeats } from '../session/seats.js';
import { Dialog } from '../ui/dialog.js';
import { Form, Labelled } from '../ui/form.js';
import { Problem } from '../ui/states.js';
import { toast } from '../ui/toasts.js';

const Delete = graphql(`
  mutation Delete($key: String) {
    deleteCampaign(idempotencyKey: $key) {
      userErrors {
        ...Refusal
      }
    }
  }
`);

/** A name can hold what a keyboard can't, so what is typed to confirm is a plain word. */
const WORD = 'delete';

export function DeleteDialog(): ReactNode {
  const { id, name } = useCampaign();
  const seats = useSeats().filter(({ campaignId }) => campaignId === id);
  const [typed, setTyped] = useState('');
  const deleting = useWrite(
    async ({ token, key }) => accepted((await request(token, Delete, { key })).deleteCampaign),
    {
      onSuccess() {
        redirect();
        for (const { token } of seats) forget(token);
        toast(`${name} is deleted.`);
      },
    },
  );
  return (
    <Dialog title="Delete the campaign" about={name}>
      <Form onSubmit={() => deleting.mutate()}>
        <div className="dialog-body stack">
          <p>Its whole history goes, for everyone, and no undo brings it back. Only an export would.</p>
          <Labelled label={`Type “${WORD}” to go on`}>
            <input autoComplete="off" value={typed} onChange={({ target }) => setTyped(target.value)} />
          </Labelled>
        </div>
        <div className="dialog-foot">
          <Problem error={deleting.error} />
          <button className="primary final" disabled={typed.trim().toLowerCase() !== WORD || deleting.isPending}>
            Delete for good
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
