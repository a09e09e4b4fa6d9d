import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { accepted, request } from '../api/client.js';
import { useWrite } from '../api/hooks.js';
import { graphql } from '../generated/gql.js';
import { useCampaign } from '../session/campaign.js';
import { remember, useSeats } from '../session/seats.js';
import { Opener } from '../ui/dialog.js';
import { download } from '../ui/download.js';
import { Form, Labelled } from '../ui/form.js';
import { Problem } from '../ui/states.js';
import { toast, toastError } from '../ui/toasts.js';
import { DeleteDialog } from './delete.js';
import { ForkDialog } from './fork.js';
import { ImportCard } from './import.js';
import { exportOf } from './transfer.js';

const Rename = graphql(`
  mutation Rename($name: String!, $key: String) {
    renameCampaign(input: { name: $name }, idempotencyKey: $key) {
      userErrors {
        ...Refusal
      }
    }
  }
`);

function RenameForm(): ReactNode {
  const campaign = useCampaign();
  const seats = useSeats().filter(({ campaignId }) => campaignId === campaign.id);
  const renaming = useWrite(
    async ({ token, key }, name: string) => {
      accepted((await request(token, Rename, { name, key })).renameCampaign);
      // The start page lists seats under the name that they were kept with.
      await Promise.allSettled(seats.map((seat) => remember(seat.token)));
      return `The campaign is now called ${name}.`;
    },
    { onSuccess: toast },
  );
  return (
    <section className="card stack">
      <Form className="inline-form" onSubmit={(valueOf) => renaming.mutate(valueOf('name'))}>
        <Labelled label="Campaign name">
          <input key={campaign.name} name="name" required autoComplete="off" defaultValue={campaign.name} />
        </Labelled>
        <button disabled={renaming.isPending}>Rename</button>
      </Form>
      <Problem error={renaming.error} />
    </section>
  );
}

function Deed({ about, children }: { about: string; children: ReactNode }): ReactNode {
  return (
    <li className="deed">
      <p>{about}</p>
      {children}
    </li>
  );
}

function OwnersDeeds(): ReactNode {
  const { id, name, token } = useCampaign();
  const exporting = useMutation({
    mutationFn: async () => download(`${name}.ndjson`, await exportOf(id, token)),
    onError: toastError,
  });
  return (
    <ul className="card rows">
      <Deed about="Save the whole history as a file. It has every secret of the game in it.">
        <button disabled={exporting.isPending} onClick={() => exporting.mutate()}>
          Export
        </button>
      </Deed>
      <Deed about="Try something in a copy. To fork from an earlier moment, pick its entry on the timeline.">
        <Opener dialog={<ForkDialog />}>Fork</Opener>
      </Deed>
      <Deed about="Take the campaign away from everyone, for good.">
        <Opener dialog={<DeleteDialog />}>Delete</Opener>
      </Deed>
    </ul>
  );
}

export function CampaignPage(): ReactNode {
  const { me } = useCampaign();
  return (
    <div className="stack narrow-page">
      <h2>Campaign</h2>
      <RenameForm />
      {me.isOwner ? <OwnersDeeds /> : <p className="quiet">Only its owner can export, fork or delete it.</p>}
      <ImportCard />
    </div>
  );
}
