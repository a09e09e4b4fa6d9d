import type { ReactNode } from 'react';
import { request } from '../../api/client.js';
import { useRead, type Writer } from '../../api/hooks.js';
import type { Values } from '../../forms/layouts.js';
import { graphql } from '../../generated/gql.js';
import type { CorrectMutation, RewrittenFragment, ToldFragment } from '../../generated/graphql.js';
import { Rewrite, type Terms } from '../../retcon/rewrite.js';
import { Dialog, Opener } from '../../ui/dialog.js';

const Corrections = graphql(`
  query Corrections($id: ID!) {
    campaign {
      corrections(id: $id) {
        corrections {
          kind
          label
          edits
        }
      }
    }
  }
`);

const Correct = graphql(`
  mutation Correct($input: RetconInput!, $key: String) {
    retcon(input: $input, idempotencyKey: $key) {
      ...Rewritten
    }
  }
`);

async function correct({ token, key }: Partial<Writer>, edits: unknown, terms: Terms): Promise<RewrittenFragment> {
  const variables = { input: { ...terms, edits }, key };
  return (await request<CorrectMutation, Values>(token, String(Correct), variables)).retcon;
}

/** The commonest retcon, for each attack of an entry. The service says what it takes. */
export function MakeItMiss({ entry }: { entry: ToldFragment }): ReactNode {
  const { data } = useRead(Corrections, { id: entry.id }, { enabled: entry.command.startsWith('declare') });
  const misses = data?.campaign.corrections?.corrections.filter(({ kind }) => kind === 'MISS') ?? [];
  return misses.map(({ label, edits }, index) => (
    <Opener
      key={index}
      className="small"
      dialog={
        <Dialog title="Make it miss" about={label} isWide>
          <Rewrite change={edits} send={correct} />
        </Dialog>
      }
    >
      {misses.length > 1 ? label : 'Make it miss'}
    </Opener>
  ));
}
