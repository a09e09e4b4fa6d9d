import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { accepted, request } from '../api/client.js';
import { useWrite, type Writer } from '../api/hooks.js';
import { graphql } from '../generated/gql.js';
import type { TakenFragment, UndoInput } from '../generated/graphql.js';
import { useCampaign } from '../session/campaign.js';
import { Icon } from '../ui/icon.js';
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

export function UndoButtons(): ReactNode {
  const { canRedo } = useCampaign();
  const undoing = useWrite((writer) => undo(writer, {}), { onSuccess: toast, onError: toastError });
  const redoing = useWrite(redo, { onSuccess: toast, onError: toastError });

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !['z', 'y'].includes(key) || isEditing()) return;
    event.preventDefault();
    if (!event.repeat) (key === 'y' || event.shiftKey ? redoing : undoing).mutate();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => {
      removeEventListener('keydown', onKey);
    };
  }, []);

  return (
    <div className="undo">
      <button className="bare" aria-label="Undo" title="Undo (Ctrl+Z)" onClick={() => undoing.mutate()}>
        <Icon name="undo" />
      </button>
      <button
        className="bare"
        aria-label="Redo"
        title="Redo (Ctrl+Shift+Z)"
        disabled={!canRedo}
        onClick={() => redoing.mutate()}
      >
        <Icon name="redo" />
      </button>
    </div>
  );
}
