import type { ReactNode } from 'react';
import { useCommand } from '../../../api/commands.js';
import { useRead } from '../../../api/hooks.js';
import { CommandButton } from '../../../forms/command-dialog.js';
import { graphql } from '../../../generated/gql.js';
import type { MoveFragment } from '../../../generated/graphql.js';
import { closeDialog, Dialog } from '../../../ui/dialog.js';
import { Loaded, Problem } from '../../../ui/states.js';
import { useReferences } from '../references.js';
import { Countdown } from './countdown.js';
import { MovePicker } from './move-picker.js';
import { commandOf, warningOf } from './move.js';

const Options = graphql(`
  query Options($character: ID!) {
    campaign {
      options(character: $character) {
        options {
          ...Move
        }
        unavailable {
          ...Barred
        }
      }
      character(id: $character) {
        __typename
        ... on DicelessCharacter {
          ...DicelessCard
          fight {
            ...Bout
          }
        }
      }
    }
  }
`);

function details(move: MoveFragment): ReactNode {
  const warning = warningOf(move);
  return (
    <CommandButton {...commandOf(move)} warnings={warning ? [`As you chose it: ${warning}`] : []}>
      Donors and details…
    </CommandButton>
  );
}

/** A character's legal moves now. */
export function MovesOf({ character: id, onDone }: { character: string; onDone?: () => void }): ReactNode {
  const giving = useCommand(onDone);
  const effects = useReferences().ids.effect;
  return (
    <Loaded query={useRead(Options, { character: id })}>
      {({ campaign: { options, character } }) =>
        options?.options.length && character?.__typename === 'DicelessCharacter' && character.fight ? (
          <>
            <Countdown fight={character.fight} />
            <MovePicker
              {...options}
              {...{ character, effects }}
              fight={character.fight}
              send={giving.mutate}
              isBusy={giving.isPending}
              bySpell={details}
            />
            {onDone && <Problem error={giving.error} />}
          </>
        ) : (
          <p className="quiet">They are not awaited just now.</p>
        )
      }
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
