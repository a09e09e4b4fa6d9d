import type { ReactNode } from 'react';
import { request } from '../api/client.js';
import { useRead, type Writer } from '../api/hooks.js';
import { graphql } from '../generated/gql.js';
import type { RewrittenFragment } from '../generated/graphql.js';
import { Dialog } from '../ui/dialog.js';
import { Loaded } from '../ui/states.js';
import { Report } from './report.js';
import { Rewrite, type Terms } from './rewrite.js';

const RetconReport = graphql(`
  query RetconReport($id: ID!) {
    campaign {
      retconReport(id: $id) {
        summary
        totals {
          ...Totals
        }
        conflicts {
          ...Clash
        }
        changes {
          ...Changes
        }
      }
    }
  }
`);

const Revert = graphql(`
  mutation Revert($input: RevertRetconInput!, $key: String) {
    revertRetcon(input: $input, idempotencyKey: $key) {
      ...Rewritten
    }
  }
`);

const revert = async ({ token, key }: Partial<Writer>, id: string, terms: Terms): Promise<RewrittenFragment> =>
  (await request(token, Revert, { input: { ...terms, id }, key })).revertRetcon;

interface Retcon {
  readonly id: string;
  readonly reason: string;
}

export function ReportDialog({ id, reason }: Retcon): ReactNode {
  return (
    <Dialog title="What it changed" about={reason} isWide>
      <div className="dialog-body" tabIndex={0}>
        <Loaded query={useRead(RetconReport, { id })}>
          {({ campaign }) => campaign.retconReport && <Report {...campaign.retconReport} />}
        </Loaded>
      </div>
    </Dialog>
  );
}

export function RevertDialog({ id, reason }: Retcon): ReactNode {
  return (
    <Dialog title="Revert a retcon" about={reason} isWide>
      <Rewrite change={id} send={revert} />
    </Dialog>
  );
}
