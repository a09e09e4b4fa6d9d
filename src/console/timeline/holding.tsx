import type { ReactNode } from 'react';
import type { ToldFragment } from '../generated/graphql.js';
import type { Step } from '../retcon/draft.js';
import { StepDialog } from '../retcon/drafted.js';
import { openDialog } from '../ui/dialog.js';
import { Notice } from '../ui/notice.js';
import { counted } from '../ui/words.js';
import { quoted } from './story.js';

export interface Placed {
  readonly entry: ToldFragment;
  readonly position: number;
}

/** An entry or a stretch of them that a GM has picked up, to put elsewhere or to strike. */
export interface Held {
  readonly first: Placed;
  readonly last: Placed;
}

interface HoldingProps {
  readonly held: Held;
  readonly onHold: (held: Held | undefined) => void;
}

const nameOf = ({ first, last }: Held): string =>
  first.position === last.position
    ? quoted(first.entry)
    : `${counted(last.position - first.position + 1, 'entry', 'entries')} from ${quoted(first.entry)}`;

const stretchOf = ({ first, last }: Held): object => ({ entry: first.entry.id, through: last.entry.id });

const moving = (held: Held, before?: ToldFragment): Step => ({
  label: `Move ${nameOf(held)} ${before ? `before ${quoted(before)}` : 'to the end'}`,
  edits: [{ move: { ...stretchOf(held), before: before?.id } }],
});

function putDown({ onHold }: HoldingProps, title: string, step: Step): void {
  onHold(undefined);
  openDialog(<StepDialog title={title} step={step} />);
}

export function HoldingNotice(props: HoldingProps): ReactNode {
  const { held, onHold } = props;
  const striking = { label: `Strike ${nameOf(held)}`, edits: [{ strike: stretchOf(held) }] };
  return (
    <Notice title="Pick where it goes" text={`You hold ${nameOf(held)}`} isUnreal>
      <button className="small" onClick={() => putDown(props, 'Move entries', moving(held))}>
        Put at the end
      </button>
      {held.first.position !== held.last.position && (
        <button className="small" onClick={() => putDown(props, 'Strike entries', striking)}>
          Strike them all
        </button>
      )}
      <button className="small" onClick={() => onHold(undefined)}>
        Cancel
      </button>
    </Notice>
  );
}

/** What can be done at an entry with what is held. */
export function HoldingActions({ here, ...props }: HoldingProps & { here: Placed }): ReactNode {
  const { held, onHold } = props;
  const [isBefore, isAfter] = [here.position < held.first.position, here.position > held.last.position];
  if (!isBefore && !isAfter) return <p className="hint entry-actions">You hold this. Now pick another entry.</p>;
  return (
    <div className="row entry-actions">
      {here.position !== held.last.position + 1 && (
        <button className="small move" onClick={() => putDown(props, 'Move entries', moving(held, here.entry))}>
          Put before this
        </button>
      )}
      <button className="small" onClick={() => onHold(isBefore ? { ...held, first: here } : { ...held, last: here })}>
        Hold all up to here
      </button>
    </div>
  );
}
