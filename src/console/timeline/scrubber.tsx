import { useRef, useState, type ReactNode } from 'react';
import { request } from '../api/client.js';
import { pause } from '../api/paced.js';
import { graphql } from '../generated/gql.js';
import { useCampaign } from '../session/campaign.js';
import { Icon } from '../ui/icon.js';
import { toastError } from '../ui/toasts.js';
import { Seek, usePosition } from './place.js';

const Next = graphql(`
  query Next($from: ID) {
    campaign {
      timeline(from: $from, first: 2) {
        nodes {
          id
        }
      }
    }
  }
`);

const PACE_MS = 300;

interface ScrubberProps {
  /** The entry just after which the table is shown. With none, it is shown as it is now. */
  readonly at: string | undefined;
  readonly onMove: (at: string | undefined) => void;
}

export function Scrubber({ at, onMove }: ScrubberProps): ReactNode {
  const { token } = useCampaign();
  const { here, end } = usePosition(at);
  const [held, setHeld] = useState<number>();
  const position = held ?? here;
  const wanted = useRef<number>(undefined);

  /** However fast the thumb moves, one position is sought at a time, and the last is never missed. */
  async function follow(): Promise<void> {
    for (let sought; sought !== wanted.current && wanted.current !== undefined;) {
      sought = wanted.current;
      const { seek } = (await request(token, Seek, { position: sought })).campaign;
      if (seek?.entry) onMove(seek.entry.id);
      await pause(PACE_MS);
    }
  }

  /** A player's positions have gaps, so the next entry is asked for by name. */
  async function stepOn(): Promise<void> {
    const next = (await request(token, Next, { from: at })).campaign.timeline?.nodes[1];
    onMove(next?.id);
  }

  function moveTo(next: number): void {
    const isFollowing = wanted.current !== undefined;
    if (!isFollowing && next === here + 1) return void stepOn().catch(toastError);
    wanted.current = next;
    setHeld(next);
    if (isFollowing) return;
    void follow()
      .catch(toastError)
      .finally(() => {
        wanted.current = undefined;
        setHeld(undefined);
      });
  }

  const place = `${position.toLocaleString('en')} of ${end.toLocaleString('en')}`;
  return (
    <div className="card scrubber">
      <button
        className="bare"
        aria-label="One entry back"
        disabled={position <= 1}
        onClick={() => moveTo(position - 1)}
      >
        <Icon name="back" />
      </button>
      <input
        type="range"
        aria-label="Moment"
        aria-valuetext={`Entry ${place}`}
        min={Math.min(1, end)}
        max={end}
        value={position}
        onChange={({ target }) => moveTo(target.valueAsNumber)}
      />
      <button
        className="bare"
        aria-label="One entry on"
        disabled={position >= end}
        onClick={() => moveTo(position + 1)}
      >
        <Icon name="on" />
      </button>
      <span className="quiet numbers">{place}</span>
      <button className="small" disabled={!at} onClick={() => onMove(undefined)}>
        Now
      </button>
    </div>
  );
}
