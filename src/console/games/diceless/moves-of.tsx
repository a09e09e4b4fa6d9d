import { useState, type ReactNode } from 'react';
import { useRead } from '../../api/hooks.js';
import { graphql } from '../../generated/gql.js';
import type { MoveFragment } from '../../generated/graphql.js';
import { useCast } from '../../table/cast.js';
import { closeDialog, Dialog } from '../../ui/dialog.js';
import { Labelled, Select } from '../../ui/form.js';
import { Loaded } from '../../ui/states.js';
import { Moves } from './moves.js';

const Options = graphql(`
  query Options($character: ID!) {
    campaign {
      options(character: $character) {
        options {
          ...Move
        }
        unavailable {
          skill
          spell
          message
        }
      }
    }
  }
`);

const MOST_BUTTONS = 12;

const targetOf = ({ input }: MoveFragment): string | undefined => input.declare?.target ?? undefined;

/** A character's legal moves. Where there are many, attacks are shown for one target at a time. */
export function MovesOf({ character, onDone }: { character: string; onDone?: () => void }): ReactNode {
  const cast = useCast().data;
  const [picked, setPicked] = useState<string>();
  return (
    <Loaded query={useRead(Options, { character })}>
      {({ campaign }) => {
        const { options = [], unavailable = [] } = campaign.options ?? {};
        const aimedAt = options.flatMap((move) => targetOf(move) ?? []);
        const targets = aimedAt.length > MOST_BUTTONS ? [...new Set(aimedAt)] : [];
        const target = targets.find((id) => id === picked) ?? targets[0];
        const choices = targets.map((value) => ({ value, label: cast?.find(({ id }) => id === value)?.name ?? value }));
        const shown = options.filter((move) => !target || (targetOf(move) ?? target) === target);
        return (
          <>
            {options.length === 0 && <p className="quiet">They are not awaited just now.</p>}
            {target && (
              <Labelled label="Whom to attack">
                <Select choices={choices} value={target} onChange={setPicked} />
              </Labelled>
            )}
            <Moves options={shown} unavailable={unavailable} onDone={onDone} />
          </>
        );
      }}
    </Loaded>
  );
}

/** A GM moves for a player who is away, or for one of many NPCs. */
export function ActFor({ id, name }: { id: string; name: string }): ReactNode {
  return (
    <Dialog title={`Act for ${name}`}>
      <div className="dialog-body stack">
        <MovesOf character={id} onDone={closeDialog} />
      </div>
    </Dialog>
  );
}
