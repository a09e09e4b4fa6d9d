import type { ReactNode } from 'react';
import { graphql } from '../generated/gql.js';
import type { Card } from '../session/game.js';
import { Loaded } from '../ui/states.js';
import { spelledOut } from '../ui/words.js';
import type { Backdrop, Point } from './drawings/steps.js';
import { mapTellings, useTellings, type Tellings } from './filters.js';
import { StepChart, type Line } from './step-chart.js';

const FortuneSeries = graphql(`
  query FortuneSeries(
    $character: ID!
    $numbers: [String!]
    $gameNight: ID
    $fight: ID
    $sparring: Boolean
    $telling: Telling
  ) {
    campaign {
      series(
        character: $character
        numbers: $numbers
        gameNight: $gameNight
        fight: $fight
        sparring: $sparring
        telling: $telling
        first: 8
      ) {
        nodes {
          number
          totalPoints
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

export interface Charted {
  /** With none, all are drawn. */
  readonly numbers?: readonly string[];
  /** For a number, the one that is drawn as a dashed bound on it. */
  readonly bounds?: Readonly<Record<string, string>>;
}

const isThinned = (line: Line | undefined): boolean => line !== undefined && line.totalPoints > line.points.length;

/** The points that the other telling lacks. Two long lines are thinned differently, so there none can be told. */
function differing(line: Line | undefined, other: Line | undefined): Point[] {
  if (!line || isThinned(line) || isThinned(other)) return [];
  const keyOf = ({ entryId, value }: Point): string => `${entryId} ${value}`;
  const shared = new Set(other?.points.map(keyOf));
  return line.points.filter((point) => !shared.has(keyOf(point)));
}

const differ = (one: Line | undefined, other: Line | undefined): boolean =>
  one?.totalPoints !== other?.totalPoints ||
  one?.points.at(-1)?.value !== other?.points.at(-1)?.value ||
  differing(one, other).length > 0;

interface NumberChartsProps {
  readonly name: string;
  readonly number: string;
  readonly bound: string | undefined;
  readonly lines: Tellings<readonly Line[]>;
  readonly backdrops: Tellings<Backdrop>;
}

/** One number. If a retcon changed its course, it is drawn twice on one scale. */
function NumberCharts({ name, number, bound, lines, backdrops }: NumberChartsProps): ReactNode {
  const own = mapTellings(lines, (all) => ({
    line: all.find((line) => line.number === number),
    bound: all.find((line) => line.number === bound),
  }));
  const isChanged = own.played && differ(own.played.line, own.corrected.line);
  const scale = [own.corrected, ...(isChanged ? [own.played] : [])]
    .flatMap((told) => [...(told.line?.points ?? []), ...(told.bound?.points ?? [])])
    .map(({ value }) => value);
  const isSurelyAlike = own.played && !isThinned(own.corrected.line);
  const title = `${name}: ${spelledOut(number)}`;

  function chart(telling: keyof typeof own, heading: string, aside?: ReactNode): ReactNode {
    const [told, backdrop] = [own[telling], backdrops[telling]];
    if (!told?.line || !backdrop) return <p className="quiet">{heading}: nothing moved it.</p>;
    const isPlayed = telling === 'played';
    const changed = isChanged ? differing(told.line, own[isPlayed ? 'corrected' : 'played']?.line) : [];
    return (
      <StepChart
        title={heading}
        line={told.line}
        bound={told.bound}
        {...{ aside, backdrop, scale, changed, isPlayed }}
      />
    );
  }

  if (!isChanged)
    return chart('corrected', title, isSurelyAlike && <span className="badge">No retcon changed it</span>);
  return (
    <div className="charts changed">
      {chart('played', `${title}, as played`)}
      {chart('corrected', `${title}, as corrected`, <span className="badge magic">Changed by a retcon</span>)}
    </div>
  );
}

/** The charts of one character's numbers. */
export function Fortune(props: Charted & { character: Card; backdrops: Tellings<Backdrop> }): ReactNode {
  const { character, backdrops, bounds = {} } = props;
  const { id, name } = character;

  const numbers = props.numbers?.flatMap((number) => [number, bounds[number] ?? []].flat());
  return (
    <Loaded query={useTellings(FortuneSeries, (asked) => ({ ...asked, character: id, numbers }))}>
      {(answers) => {
        const lines = mapTellings(answers, ({ campaign }) => campaign.series?.nodes ?? []);
        const found = new Set([...lines.corrected, ...(lines.played ?? [])].map(({ number }) => number));
        const drawn = [...found].filter((number) => !Object.values(bounds).includes(number));
        if (drawn.length === 0) return <p className="quiet">{name} has nothing here that is yours to see.</p>;
        return drawn.map((number) => (
          <NumberCharts key={number} bound={bounds[number]} {...{ name, number, lines, backdrops }} />
        ));
      }}
    </Loaded>
  );
}
