import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { accepted, request } from '../api/client.js';
import { useInTurn, useWrite, type Writer } from '../api/hooks.js';
import { isInDoubt, once } from '../api/once.js';
import { graphql } from '../generated/gql.js';
import type { TakenFragment, UndoInput } from '../generated/graphql.js';
import { useDraft, useStepHistory } from '../retcon/draft.js';
import { RevertDialog } from '../retcon/going-back.js';
import { lastRetcon } from '../retcon/last-retcon.js';
import { useCampaign } from '../session/campaign.js';
import { useRoute } from '../session/route.js';
import { closeDialog, openDialog } from '../ui/dialog.js';
import { Icon } from '../ui/icon.js';
import { Problem } from '../ui/states.js';
import { toast, toastError } from '../ui/toasts.js';
import { counted } from '../ui/words.js';

graphql(`
  fragment Taken on TimelineChangePayload {
    totals {
      entries
    }
    changes {
      entries {
        before {
          text
        }
        after {
          text
        }
      }
    }
    userErrors {
      ...Refusal
    }
  }
`);

const Undo = graphql(`
  mutation Undo($input: UndoInput, $key: String) {
    undo(input: $input, idempotencyKey: $key) {
      ...Taken
    }
  }
`);

const Redo = graphql(`
  mutation Redo($key: String) {
    redo(idempotencyKey: $key) {
      ...Taken
    }
  }
`);

function told(verb: string, { totals, changes }: TakenFragment): string {
  const [first] = changes?.entries ?? [];
  const text = (first?.before ?? first?.after)?.text;
  return `${verb}: ${totals?.entries === 1 && text ? text : `${counted(totals?.entries ?? 0, 'entry', 'entries')}.`}`;
}

export const undo = async ({ token, key }: Writer, input: UndoInput): Promise<string> =>
  told('Undone', accepted((await request(token, Undo, { input, key })).undo));

const redo = async ({ token, key }: Writer): Promise<string> =>
  told('Redone', accepted((await request(token, Redo, { key })).redo));

/** Within text and within a dialog, the keys keep their usual meaning. */
const isEditing = (): boolean =>
  document.querySelector('dialog[open], textarea:focus, input:focus:not([type=range], [type=checkbox])') !== null;

function UndoInstead(): ReactNode {
  const undoing = useWrite((writer) => undo(writer, {}), {
    onSuccess(undone) {
      closeDialog();
      toast(undone);
    },
  });
  return (
    <div className="row conflicts">
      <p>The last thing done was this retcon. Commit to take it back.</p>
      <button type="button" className="small" disabled={undoing.isPending} onClick={() => undoing.mutate()}>
        Undo the last entry instead
      </button>
      <Problem error={undoing.error} />
    </div>
  );
}

/** Takes back the last thing done, be it an edit of a draft, a retcon or play. */
function useUndo(): () => void {
  const [draft, keep] = useDraft();
  const { dropLastStep } = useStepHistory();
  const [page] = useRoute();
  const lastKey = useRef('');
  const undoing = useInTurn(
    async (token) => {
      // An undo that may have landed is only sent again, since the retcon that it uncovered was not asked for.
      const retcon = isInDoubt(lastKey.current) ? undefined : await lastRetcon(token);
      if (retcon) {
        openDialog(<RevertDialog {...retcon} lead={<UndoInstead />} />);
        return;
      }
      const undone = await once(token, (key) => {
        lastKey.current = key;
        return undo({ token, key }, {});
      });
      toast(undone);
    },
    { onError: toastError },
  );
  return () => {
    const last = draft.steps.at(-1);
    if (page === 'rehearsal') {
      if (last?.isRehearsed) dropLastStep();
      toast(last?.isRehearsed ? 'The last move in the past is taken back.' : 'No move has been played here yet.');
    } else if (page === 'timeline' && last) {
      dropLastStep();
      toast(`Left out of the retcon: ${last.label}`);
    } else {
      // Redo is now for play, and no longer for a step that was dropped before it.
      keep(draft);
      undoing.mutate();
    }
  };
}

/** Brings back what Undo took. Where that works on a draft, this does not reach the real table either. */
function useRedo(): [bringBack: () => void, canRedo: boolean] {
  const { canRedo } = useCampaign();
  const [{ steps }] = useDraft();
  const { restoreStep } = useStepHistory();
  const [page] = useRoute();
  const redoing = useWrite(redo, { onSuccess: toast, onError: toastError });
  const isDrafting = page === 'rehearsal' || (page === 'timeline' && (steps.length > 0 || restoreStep !== undefined));
  if (!isDrafting) return [() => redoing.mutate(), canRedo === true];
  function restore(): void {
    restoreStep?.();
    toast(restoreStep ? 'The edit is back in the retcon.' : 'No edit has been taken out of the retcon.');
  }
  return [restore, restoreStep !== undefined];
}

export function UndoButtons(): ReactNode {
  const takeBack = useUndo();
  const [bringBack, canRedo] = useRedo();

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !['z', 'y'].includes(key) || isEditing()) return;
    event.preventDefault();
    if (event.repeat) return;
    if (key === 'z' && !event.shiftKey) takeBack();
    else bringBack();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => {
      removeEventListener('keydown', onKey);
    };
  }, []);

  return (
    <div className="undo">
      <button className="bare" aria-label="Undo" title="Undo (Ctrl+Z)" onClick={takeBack}>
        <Icon name="undo" />
      </button>
      <button className="bare" aria-label="Redo" title="Redo (Ctrl+Shift+Z)" disabled={!canRedo} onClick={bringBack}>
        <Icon name="redo" />
      </button>
    </div>
  );
}
