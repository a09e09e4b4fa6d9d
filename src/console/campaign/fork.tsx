import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { accepted, request } from '../api/client.js';
import { graphql } from '../generated/gql.js';
import type { ToldFragment } from '../generated/graphql.js';
import { useCampaign } from '../session/campaign.js';
import { enter } from '../session/seats.js';
import { gistOf, quoted } from '../timeline/story.js';
import { Dialog } from '../ui/dialog.js';
import { Form, Labelled } from '../ui/form.js';
import { Problem } from '../ui/states.js';
import { toast } from '../ui/toasts.js';

const Fork = graphql(`
  mutation Fork($input: ForkCampaignInput) {
    forkCampaign(input: $input) {
      token
      userErrors {
        ...Refusal
      }
    }
  }
`);

/** Copies the campaign up to an entry, or whole, and sits its owner down in the copy. */
export function ForkDialog({ entry }: { entry?: ToldFragment }): ReactNode {
  const { token, name } = useCampaign();
  // Every call makes another fork, so it is never sent again unasked.
  const forking = useMutation({
    async mutationFn(forkName: string) {
      const { forkCampaign } = await request(token, Fork, { input: { name: forkName, at: entry?.id } });
      await enter(accepted(forkCampaign).token ?? '');
      toast(`You are in the fork. ${name} is as you left it.`);
    },
  });
  return (
    <Dialog title="Fork the campaign" about={entry ? `A copy that stops at ${quoted(entry)}.` : 'A copy of all of it.'}>
      <Form onSubmit={(valueOf) => forking.mutate(valueOf('name'))}>
        <div className="dialog-body stack">
          <Labelled label="Name of the fork">
            <input name="name" required autoComplete="off" defaultValue={`${gistOf(name, 180)}: what if`} />
          </Labelled>
          <p className="quiet">This campaign is not touched. To bring players along, give them new links there.</p>
        </div>
        <div className="dialog-foot">
          <Problem error={forking.error} />
          <button className="primary" disabled={forking.isPending}>
            Fork and open
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
