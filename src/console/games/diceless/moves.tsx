import type { ReactNode } from 'react';
import { useCommand, type Command } from '../../api/commands.js';
import { CommandButton } from '../../forms/command-dialog.js';
import { graphql } from '../../generated/gql.js';
import type { MoveFragment, OptionsQuery } from '../../generated/graphql.js';
import { Problem } from '../../ui/states.js';
import { listed, spelledOut } from '../../ui/words.js';

graphql(`
  fragment Move on Option {
    command
    label
    input {
      declare {
        character
        action
        target
        skill
        minorSpell
        turn
        spell {
          name
          power
          special
          source
          effect
          targets {
            character
            points
          }
          channel {
            character
            points
          }
        }
      }
      react {
        character
        reaction
        against
        power
        source
        turn
        channel {
          character
          points
        }
      }
    }
  }
`);

const commandOf = ({ command, input }: MoveFragment): Command => ({
  name: command,
  values: input.declare ?? input.react ?? {},
});

const spellOf = ({ input }: MoveFragment): string | undefined => input.declare?.spell?.name;

const isIdle = ({ input }: MoveFragment): boolean =>
  ['PASS', 'YIELD'].includes(input.declare?.action ?? input.react?.reaction ?? '');

type MovesProps = NonNullable<OptionsQuery['campaign']['options']> & { readonly onDone?: () => void };

/** The legal moves as buttons, each spell's folded away, and why the others are not there. */
export function Moves({ options, unavailable, onDone }: MovesProps): ReactNode {
  const giving = useCommand(onDone);
  const buttons = (moves: readonly MoveFragment[]): ReactNode =>
    moves.map((move, index) => (
      <button
        key={`${index} ${move.label}`}
        className={isIdle(move) ? undefined : 'move'}
        disabled={giving.isPending}
        onClick={() => giving.mutate(commandOf(move))}
      >
        {move.label}
      </button>
    ));
  const barredBy = (reason: string): string =>
    listed(
      unavailable
        .filter(({ message }) => message === reason)
        .map(({ skill, spell }) => spelledOut(skill ?? spell ?? '')),
    );
  const plain = options.filter((move) => !spellOf(move));
  const spells = options.filter(
    (move, index) => spellOf(move) && options.findIndex((other) => spellOf(other) === spellOf(move)) === index,
  );
  return (
    <>
      <div className="row">{buttons([...plain.filter((move) => !isIdle(move)), ...plain.filter(isIdle)])}</div>
      {spells.map((first) => (
        <details key={spellOf(first)} className="spell">
          <summary>Cast {spelledOut(spellOf(first) ?? '')}</summary>
          <div className="row">
            {buttons(options.filter((move) => spellOf(move) === spellOf(first)))}
            <CommandButton {...commandOf(first)}>Choose targets and details…</CommandButton>
          </div>
        </details>
      ))}
      {onDone && <Problem error={giving.error} />}
      {unavailable.length > 0 && (
        <ul className="unavailable" aria-label="Not available">
          {[...new Set(unavailable.map(({ message }) => message))].map((message) => (
            <li key={message}>
              <strong>{barredBy(message)}:</strong> {message}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
