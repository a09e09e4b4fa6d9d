import { useState, type ReactNode } from 'react';
import { request } from '../api/client.js';
import { useRead } from '../api/hooks.js';
import { graphql } from '../generated/gql.js';
import type { ToldFragment } from '../generated/graphql.js';
import { gistOf, quoted } from '../timeline/story.js';
import { Dialog } from '../ui/dialog.js';
import { Labelled, Select } from '../ui/form.js';
import { Loaded } from '../ui/states.js';
import type { Send } from './preview.js';
import { Report } from './report.js';
import { Rewrite } from './rewrite.js';

const RetconReport = graphql(`
  query RetconReport($id: ID!) {
    campaign {
      retconReport(id: $id) {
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

const Restore = graphql(`
  mutation Restore($input: RestoreInput!, $key: String) {
    restore(input: $input, idempotencyKey: $key) {
      ...Rewritten
    }
  }
`);

const Rewind = graphql(`
  mutation Rewind($input: RewindInput!, $key: String) {
    rewind(input: $input, idempotencyKey: $key) {
      ...Rewritten
    }
  }
`);

const revert: Send<string> = async ({ token, key }, id, terms) =>
  (await request(token, Revert, { input: { ...terms, id }, key })).revertRetcon;

const restore: Send<number> = async ({ token, key }, revision, { onConflict, ...terms }) =>
  (await request(token, Restore, { input: { ...terms, revision }, key })).restore;

const rewind: Send<string> = async ({ token, key }, to, { onConflict, ...terms }) =>
  (await request(token, Rewind, { input: { ...terms, to }, key })).rewind;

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

export function RevertDialog({ id, reason, lead }: Retcon & { lead?: ReactNode }): ReactNode {
  return (
    <Dialog title="Revert a retcon" about={reason} isWide>
      <Rewrite change={id} send={revert} reason={`Revert “${gistOf(reason)}”`} lead={lead} />
    </Dialog>
  );
}

interface RestoreProps {
  readonly revision: number;
  /** What the revision did. */
  readonly deed: string;
  readonly isTakenBack: boolean;
}

export function RestoreDialog({ revision, deed, isTakenBack }: RestoreProps): ReactNode {
  const [to, setTo] = useState(isTakenBack ? revision - 1 : revision);
  const moments = [
    ...(revision > 1 ? [{ value: String(revision - 1), label: `Just before this: ${deed}` }] : []),
    { value: String(revision), label: `Just after this: ${deed}` },
  ];
  const lead = (
    <Labelled label="Go back to">
      <Select choices={moments} value={String(to)} onChange={(picked) => setTo(Number(picked))} />
    </Labelled>
  );
  return (
    <Dialog title="Restore the timeline" about="It becomes what it was then. You can revert this too." isWide>
      <Rewrite change={to} send={restore} reason={`Restore revision ${to}`} lead={lead} isAsRecorded />
    </Dialog>
  );
}

export function RewindDialog({ entry }: { entry: ToldFragment }): ReactNode {
  const about = `All that followed ${quoted(entry)} is taken back. Redo brings it back, until anyone plays.`;
  return (
    <Dialog title="Rewind to here" about={about} isWide>
      <Rewrite change={entry.id} send={rewind} reason={`Rewind to ${quoted(entry)}`} isSilent isAsRecorded />
    </Dialog>
  );
}
