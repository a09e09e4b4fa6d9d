import { useState, type ReactNode } from 'react';
import { accepted, hasCode, isPassing } from '../api/client.js';
import { useWrite } from '../api/hooks.js';
import { newKey } from '../api/once.js';
import { closeDialog } from '../ui/dialog.js';
import { Form, Labelled } from '../ui/form.js';
import { Empty, Loading, Problem } from '../ui/states.js';
import { toast } from '../ui/toasts.js';
import { useSettled } from '../ui/use-settled.js';
import { counted } from '../ui/words.js';
import { NO_WISHES, type Stage, type Wishes } from './draft.js';
import { usePreview, type Attempt, type Send } from './preview.js';
import { Report } from './report.js';
import { needsSettling, Settlements } from './settlements.js';

interface RewriteProps<Change> {
  readonly change: Change;
  readonly send: Send<Change>;
  /** It goes into the audit unless the GM gives another. */
  readonly reason: string;
  readonly wishes?: Wishes;
  /** Whether the change takes no note for the table. */
  readonly isSilent?: boolean;
  /** Whether it brings back outcomes as they were recorded, and so leaves nothing to settle. */
  readonly isAsRecorded?: boolean;
  /** Why there is nothing to preview yet. */
  readonly notYet?: string;
  /** The form that makes the change. */
  readonly children?: ReactNode;
  /** What goes above the preview. */
  readonly lead?: ReactNode;
  readonly onGather?: (wishes: Wishes) => void;
  readonly onPlayOut?: (stage: Stage, wishes: Wishes) => void;
  /** A commit from before this opened, to which no answer came. */
  readonly unanswered?: Attempt<Change>;
  /** It is told of a commit as it is sent, and of none once that is refused. */
  readonly onAttempt?: (attempt: Attempt<Change> | undefined) => void;
  readonly onCommitted?: () => void;
}

/** Previews a change to the past as it is being made, and commits exactly what was previewed. */
export function Rewrite<Change>(props: RewriteProps<Change>): ReactNode {
  const { change, send, reason, isSilent, notYet, children, lead, onGather, onPlayOut, onAttempt, onCommitted } = props;
  // A new preview would be made on top of a commit that did land, so until that is known only it can be sent.
  const [unanswered, setUnanswered] = useState(props.unanswered);
  const [wishes, setWishes] = useState(props.wishes ?? NO_WISHES);
  const wish = (more: Partial<Wishes>): void => setWishes({ ...wishes, ...more });

  const [settled, isSettled] = useSettled(change);
  const isAsked = notYet === undefined && isSettled && !unanswered;
  const kept = usePreview(send, settled, 'KEEP_ENDINGS', isAsked);
  // Each preview resolves all that follows again, so the others are made only if they could differ.
  const hasChoice = !props.isAsRecorded && kept.data !== undefined && needsSettling(kept.data);
  const asksOthers = isAsked && hasChoice && !kept.isPlaceholderData;
  const previews = {
    KEEP_ENDINGS: kept,
    PLAY_ON: usePreview(send, settled, 'PLAY_ON', asksOthers),
    REPAIR: usePreview(send, settled, 'REPAIR', asksOthers),
  };
  const onConflict = hasChoice && wishes.onConflict !== 'ABORT' ? wishes.onConflict : 'KEEP_ENDINGS';
  const preview = previews[onConflict];
  const error = kept.error ?? preview.error;
  const { revision, changes, conflicts, totals } = preview.data ?? {};
  const isCurrent = isAsked && [kept, preview].every((one) => one.isSuccess && !one.isPlaceholderData);

  // The key is the attempt's own, so that it still serves after other writes or a reload.
  const committing = useWrite(
    async ({ token }, { key, change, terms }: Attempt<Change>) => accepted(await send({ token, key }, change, terms)),
    {
      onSuccess(done) {
        closeDialog();
        onCommitted?.();
        toast(`The past is changed, in ${counted(done.totals?.entries ?? 0, 'entry', 'entries')}.`);
      },
      onError(failure, attempt) {
        const isInDoubt = isPassing(failure) || (unanswered && hasCode(failure, 'TOO_MANY_REQUESTS', 'INTERNAL'));
        setUnanswered(isInDoubt ? attempt : undefined);
        if (!isInDoubt) onAttempt?.(undefined);
      },
    },
  );

  function commit(): void {
    if (committing.isPending) return;
    const terms = {
      reason: wishes.reason.trim() || reason,
      publicNote: wishes.publicNote.trim() || undefined,
      expectedRevision: revision,
      onConflict,
    };
    const attempt = unanswered ?? { key: newKey(), change: settled, terms };
    onAttempt?.(attempt);
    committing.mutate(attempt);
  }

  if (unanswered) {
    return (
      <Form onSubmit={commit}>
        <div className="dialog-body">
          <Empty title="This retcon may or may not have been committed.">
            <p>{unanswered.terms.reason}</p>
            <p>Commit it again before you change anything else in the past. It will count only once.</p>
          </Empty>
        </div>
        <div className="dialog-foot">
          <Problem error={committing.error} />
          <button className="primary" disabled={committing.isPending}>
            Commit again
          </button>
        </div>
      </Form>
    );
  }

  function outcome(): ReactNode {
    if (notYet !== undefined)
      return (
        <Empty title={notYet}>
          <p>The old story and the new will be shown here, side by side.</p>
        </Empty>
      );
    if (kept.error) return <Problem error={kept.error} />;
    return (
      <>
        {hasChoice && (
          <Settlements
            previews={previews}
            chosen={onConflict}
            onChoose={(mode) => wish({ onConflict: mode })}
            onPlayOut={onPlayOut && isCurrent ? (stage) => onPlayOut(stage, wishes) : undefined}
          />
        )}
        <Problem error={error} />
        {!error && (changes && conflicts && totals ? <Report {...{ changes, conflicts, totals }} /> : <Loading />)}
      </>
    );
  }

  return (
    <Form onSubmit={commit}>
      <div className="dialog-body rewrite">
        {children && <div className="stack edit">{children}</div>}
        <section className="stack loose" aria-label="Preview" aria-busy={!isCurrent && !notYet && !error} tabIndex={0}>
          {lead}
          {outcome()}
        </section>
      </div>
      <div className="dialog-foot committing">
        <Problem error={committing.error} />
        <Labelled label="Why? Only GMs see this.">
          <input
            autoComplete="off"
            placeholder={reason}
            value={wishes.reason}
            onChange={({ target }) => wish({ reason: target.value })}
          />
        </Labelled>
        {!isSilent && (
          <Labelled label="Note for the table">
            <input
              autoComplete="off"
              placeholder="Players see it"
              value={wishes.publicNote}
              onChange={({ target }) => wish({ publicNote: target.value })}
            />
          </Labelled>
        )}
        {onGather && (
          // An edit that is refused alone can be legal beside the next.
          <button
            type="button"
            disabled={notYet !== undefined || committing.isPending}
            onClick={() => onGather(wishes)}
          >
            Add another edit
          </button>
        )}
        <button className="primary" disabled={!isCurrent || committing.isPending}>
          {isCurrent && totals?.conflicts ? 'Accept conflicts and commit' : 'Commit'}
        </button>
      </div>
    </Form>
  );
}
