import type { ReactNode } from 'react';
import { CommandButton } from '../../forms/command-dialog.js';
import { asValues, isValues } from '../../forms/values.js';
import type { D10LarpMoveFragment } from '../../generated/graphql.js';
import { nameOf, Prompt, Reply } from '../../table/prompt.js';
import { Unavailable } from '../../table/unavailable.js';
import { Loaded } from '../../ui/states.js';
import { useAsked, type Asking } from './asked.js';

const TITLES: Readonly<Record<Asking['kind'], (character: string, opponent: string) => string>> = {
  DEFEND: (character) => `${character} is challenged`,
  WAITING: (character, opponent) => `${character} waits for ${opponent}`,
  ANSWER_OFFER: (character) => `${character} is offered a contest`,
  CONTEST: (character) => `${character} is offered a contest`,
  RETEST: (character) => `${character} lost`,
  QUESTION: () => 'For the Narrator',
};

function Move({ move: { command: name, input, label, choices } }: { move: D10LarpMoveFragment }): ReactNode {
  const values = asValues(Object.values(input).find(isValues));
  // A retest has nothing to choose, but its form shows the odds and takes real dice.
  return choices.length > 0 || input.d10LarpRetest ? (
    <CommandButton className="move" {...{ name, values }}>
      {label}…
    </CommandButton>
  ) : (
    <Reply {...{ name, values }}>{label}</Reply>
  );
}

/** Whoever answers for both parties to a challenge is asked once, with the moves of both. */
function joined(askings: readonly Asking[]): Asking[] {
  const twinOf = ({ challenge }: Asking, kind: Asking['kind']): Asking | undefined =>
    askings.find((other) => other.kind === kind && other.challenge === challenge);
  return askings.flatMap((asking) => {
    if (asking.kind === 'WAITING' && twinOf(asking, 'DEFEND')) return [];
    const more = asking.kind === 'DEFEND' ? (twinOf(asking, 'WAITING')?.options ?? []) : [];
    return { ...asking, options: [...asking.options, ...more] };
  });
}

/** All that the game asks of this member, with the legal answers as buttons. */
export function Prompts(): ReactNode {
  return (
    <Loaded query={useAsked()}>
      {({ campaign: { d10LarpPrompts: page } }) => (
        <div className="stack" aria-live="polite">
          {joined(page?.nodes ?? []).map((asking) => (
            <Prompt
              key={[asking.kind, asking.challenge, asking.characterId, asking.opponentId].join()}
              title={TITLES[asking.kind](nameOf(asking.character), nameOf(asking.opponent))}
              text={asking.kind === 'WAITING' ? null : asking.text}
            >
              <div className="row">
                {asking.options.map((move) => (
                  <Move key={move.label} move={move} />
                ))}
              </div>
              <Unavailable moves={asking.unavailable} />
            </Prompt>
          ))}
          {page?.pageInfo.hasNextPage && <p className="quiet">More will show as these are answered.</p>}
        </div>
      )}
    </Loaded>
  );
}
