import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { accepted } from '../api/client.js';
import { useWrite, type Writer } from '../api/hooks.js';
import { graphql } from '../generated/gql.js';
import type { OnConflict, RewrittenFragment } from '../generated/graphql.js';
import { useCampaign } from '../session/campaign.js';
import { closeDialog } from '../ui/dialog.js';
import { Form, Labelled, Select } from '../ui/form.js';
import { Empty, Loading, Problem } from '../ui/states.js';
import { toast } from '../ui/toasts.js';
import { useSettled } from '../ui/use-settled.js';
import { counted } from '../ui/words.js';
import { Report } from './report.js';

graphql(`
  fragment Rewritten on TimelineChangePayload {
    revision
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
    userErrors {
      ...Refusal
    }
  }
`);

export interface Terms {
  readonly reason: string;
  readonly publicNote?: string;
  readonly dryRun?: boolean;
  readonly onConflict?: OnConflict;
  readonly expectedRevision?: number | null;
}

const MODES: readonly { value: OnConflict; label: string }[] = [
  { value: 'KEEP_ENDINGS', label: 'Keep how fights ended' },
  { value: 'PLAY_ON', label: 'Play fights on to their end' },
  { value: 'REPAIR', label: 'Void it, and call fights off' },
];

interface RewriteProps<Change> {
  readonly change: Change;
  readonly send: (writer: Partial<Writer>, change: Change, terms: Terms) => Promise<RewrittenFragment>;
  /** Why there is nothing to preview yet. */
  readonly notYet?: string;
  /** The form that makes the change. */
  readonly children?: ReactNode;
}

/** Previews a change to the past as it is being made, and commits exactly what was previewed. */
export function Rewrite<Change>({ change, send, notYet, children }: RewriteProps<Change>): ReactNode {
  const { token } = useCampaign();
  const [settled, isSettled] = useSettled(change);
  const [mode, setMode] = useState<string>('KEEP_ENDINGS');
  const onConflict = MODES.find(({ value }) => value === mode)?.value;
  const preview = useQuery({
    queryKey: [token, 'preview', settled, onConflict],
    queryFn: async () => accepted(await send({ token }, settled, { reason: 'A preview.', dryRun: true, onConflict })),
    placeholderData: (last) => last,
    enabled: notYet === undefined && isSettled,
    gcTime: 0,
  });
  const { revision, summary, changes, conflicts, totals } = preview.data ?? {};
  const isCurrent = notYet === undefined && isSettled && preview.isSuccess && !preview.isPlaceholderData;
  const hasConflicts = isCurrent && Boolean(totals?.conflicts);

  const committing = useWrite(
    async (writer, why: Pick<Terms, 'reason' | 'publicNote'>) =>
      accepted(
        await send(writer, settled, {
          ...why,
          expectedRevision: revision,
          onConflict,
        }),
      ),
    {
      onSuccess(done) {
        closeDialog();
        toast(`The past is changed, in ${counted(done.totals?.entries ?? 0, 'entry', 'entries')}.`);
      },
    },
  );

  function outcome(): ReactNode {
    if (notYet !== undefined)
      return (
        <Empty title={notYet}>
          <p>The old story and the new will be shown here, side by side.</p>
        </Empty>
      );
    if (preview.error) return <Problem error={preview.error} />;
    return summary && changes && conflicts && totals ? (
      <Report {...{ summary, changes, conflicts, totals }} />
    ) : (
      <Loading />
    );
  }

  return (
    <Form
      onSubmit={(valueOf) =>
        committing.mutate({ reason: valueOf('why'), publicNote: valueOf('note').trim() || undefined })
      }
    >
      <div className="dialog-body rewrite">
        {children && <div className="stack edit">{children}</div>}
        <section aria-label="Preview" aria-busy={!isCurrent && !notYet && !preview.error} tabIndex={0}>
          {outcome()}
        </section>
      </div>
      <div className="dialog-foot">
        <Problem error={committing.error} />
        <Labelled label="Why? Only GMs see this.">
          <input name="why" required autoComplete="off" />
        </Labelled>
        <Labelled label="Note for the table">
          <input name="note" autoComplete="off" />
        </Labelled>
        <Labelled label="If later play no longer fits">
          <Select label="If later play no longer fits" choices={MODES} value={mode} onChange={setMode} />
        </Labelled>
        <button className="primary" disabled={!isCurrent || committing.isPending}>
          {hasConflicts ? 'Accept conflicts and commit' : 'Commit'}
        </button>
      </div>
    </Form>
  );
}
