import { useState, type ReactNode } from 'react';
import { useRead } from '../api/hooks.js';
import { graphql } from '../generated/gql.js';
import { Chips } from '../ui/chips.js';
import { Loaded } from '../ui/states.js';
import { spelledOut } from '../ui/words.js';
import { StepChart } from './step-chart.js';

const Fortune = graphql(`
  query Fortune($character: ID!, $numbers: [String!]) {
    campaign {
      seek {
        position
      }
      series(character: $character, numbers: $numbers, first: 8) {
        nodes {
          number
          points {
            step
            value
            entryId
          }
        }
      }
    }
  }
`);

export interface Named {
  readonly id: string;
  readonly name: string;
}

interface Charted {
  /** With none, all are drawn. */
  readonly numbers?: string[];
  /** For a number, the one that is drawn as a dashed bound on it. */
  readonly bounds?: Readonly<Record<string, string>>;
}

function Charts({ character, numbers, bounds = {} }: Charted & { character: Named }): ReactNode {
  return (
    <div className="fortune">
      <h3>{character.name}</h3>
      <Loaded query={useRead(Fortune, { character: character.id, numbers })}>
        {({ campaign: { seek, series } }) => {
          const lines = series?.nodes ?? [];
          return (
            <div className="charts">
              {lines.length === 0 && <p className="quiet">None of their numbers is yours to see.</p>}
              {lines
                .filter(({ number }) => !Object.values(bounds).includes(number))
                .map((line) => (
                  <StepChart
                    key={line.number}
                    title={spelledOut(line.number)}
                    lines={[line, ...lines.filter(({ number }) => number === bounds[line.number])]}
                    end={seek?.position ?? 1}
                  />
                ))}
            </div>
          );
        }}
      </Loaded>
    </div>
  );
}

/** A row of charts for each chosen character. */
export function Fortunes({ cast, ...charted }: Charted & { cast: readonly Named[] }): ReactNode {
  const [picked, setPicked] = useState<readonly string[]>(cast.slice(0, 4).map(({ id }) => id));
  return (
    <section className="card stack" aria-label="Over the campaign">
      <h2>Over the campaign</h2>
      <Chips
        label="Characters"
        hint="Each chart runs along the timeline. A dashed line is the number’s ceiling. Click a step to see what happened."
        choices={cast.map(({ id, name }) => ({ value: id, label: name }))}
        picked={picked}
        onChange={setPicked}
      />
      {cast
        .filter(({ id }) => picked.includes(id))
        .map((character) => (
          <Charts key={character.id} character={character} {...charted} />
        ))}
    </section>
  );
}
