import type { ReactNode } from 'react';
import type { Operation } from '../../../api/client.js';
import { useRead } from '../../../api/hooks.js';
import { graphql } from '../../../generated/gql.js';
import type { RehearsedMovesQuery } from '../../../generated/graphql.js';
import type { RehearsalPlace, RehearsalProps } from '../../../session/game.js';
import { Prompt } from '../../../table/prompt.js';
import { Loaded } from '../../../ui/states.js';
import { FightCard } from './fight-card.js';
import { MovePicker } from './move-picker.js';

/** The edits are checked by the service, so they are not held to the generated type. */
const RehearsedMoves: Operation<RehearsedMovesQuery, RehearsalPlace & { character?: string }> = String(
  graphql(`
    query RehearsedMoves($edits: [EditInput!], $before: ID, $character: ID) {
      campaign {
        rehearsal(edits: $edits, before: $before, character: $character, onConflict: KEEP_ENDINGS) {
          fights {
            ...Bout
          }
          prompts {
            moves {
              fightId
              phase
              character {
                __typename
                name
                ...DicelessCard
              }
              options {
                ...Move
              }
              unavailable {
                ...Barred
              }
            }
          }
        }
      }
    }
  `),
);

/** A fight in an edited past, with the moves of one who is awaited there. */
export function Rehearsal({ place, fight: id, mover, send, isBusy }: RehearsalProps): ReactNode {
  const query = useRead(RehearsedMoves, { ...place, character: mover?.id });
  return (
    <Loaded query={query}>
      {({ campaign: { rehearsal } }) => {
        const fight = rehearsal?.fights.find((one) => one.id === id);
        const move = rehearsal?.prompts?.moves.find(({ fightId }) => fightId === id);
        if (!fight) return null;
        return (
          <>
            {move?.character?.__typename === 'DicelessCharacter' && (
              <Prompt title={`${move.character.name}${move.phase === 'REACTING' ? ' can react' : '’s move'}`}>
                <MovePicker
                  {...{ fight, send }}
                  options={move.options}
                  unavailable={move.unavailable}
                  character={move.character}
                  isBusy={isBusy || query.isPlaceholderData}
                />
              </Prompt>
            )}
            <FightCard fight={fight} />
          </>
        );
      }}
    </Loaded>
  );
}
