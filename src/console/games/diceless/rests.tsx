import type { ReactNode } from 'react';
import { graphql } from '../../generated/gql.js';
import type { RestingFragment } from '../../generated/graphql.js';
import { nameOf, Prompt, Reply } from '../../table/prompt.js';
import { listed } from '../../ui/words.js';
import { clockTold, spanOf, spanTold } from './time.js';

graphql(`
  fragment Resting on RestPrompt {
    minutesLeft
    until {
      ...ClockTime
    }
    character {
      name
    }
  }
`);

/** Who is resting until when, each time with a button that moves the clock there. */
export function RestPrompt({ rests }: { rests: readonly RestingFragment[] }): ReactNode {
  const ends = new Map(rests.map(({ minutesLeft, until }) => [minutesLeft, until]));
  const doneIn = (minutes: number): string =>
    listed(rests.filter(({ minutesLeft }) => minutesLeft === minutes).map(({ character }) => nameOf(character)));
  return (
    rests.length > 0 && (
      <Prompt title="Resting">
        <ul className="rows">
          {[...ends].map(([minutes, until]) => (
            <li key={minutes}>
              <span>
                <strong>{doneIn(minutes)}</strong> until {clockTold(until).toLowerCase()}
              </span>
              <Reply className="move" name="advanceTime" values={spanOf(minutes)}>
                {`Let ${spanTold(minutes)} pass`}
              </Reply>
            </li>
          ))}
        </ul>
      </Prompt>
    )
  );
}
