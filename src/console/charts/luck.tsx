import type { ReactNode } from 'react';
import { graphql } from '../generated/gql.js';
import type { DiceTableQuery } from '../generated/graphql.js';
import { Empty, Loaded } from '../ui/states.js';
import { counted, spelledOut } from '../ui/words.js';
import { Compared, figure } from './compared.js';
import { Figure, Legend } from './figure.js';
import { mapTellings, useOutlook, useTellings } from './filters.js';

const DiceTable = graphql(`
  query DiceTable($gameNight: ID, $character: ID, $kind: CharacterKind, $telling: Telling) {
    campaign {
      diceStats(gameNight: $gameNight, character: $character, kind: $kind, telling: $telling) {
        nodes {
          check
          typedIn
          successes {
            count
            of
          }
          expectedSuccesses
          outcomes {
            outcome
            observed
            expected
          }
        }
        withoutOdds {
          successes {
            count
            of
          }
          outcomes {
            outcome
            observed
          }
        }
      }
    }
  }
`);

interface Rolls {
  readonly title: string;
  readonly successes: { readonly count: number; readonly of: number };
  readonly expectedSuccesses?: number;
  readonly outcomes: readonly { readonly outcome: string; readonly observed: number; readonly expected?: number }[];
}

function rollsIn({ campaign: { diceStats } }: DiceTableQuery): Rolls[] {
  if (!diceStats) return [];
  return [
    ...diceStats.nodes.map((it) => ({ ...it, title: spelledOut(it.check) + (it.typedIn ? ', with real dice' : '') })),
    { ...diceStats.withoutOdds, title: 'Rolls whose odds are secret' },
  ].filter(({ successes }) => successes.of > 0);
}

/** `played` is empty if no such roll was played, and missing unless the tellings are compared. */
function RollsChart({ rolls, played }: { rolls: Rolls; played: Rolls['outcomes'] | undefined }): ReactNode {
  const { title, successes, expectedSuccesses } = rolls;
  const timesIn = (outcomes: Rolls['outcomes'], outcome: string): number =>
    outcomes.find((it) => it.outcome === outcome)?.observed ?? 0;
  const outcomes = [...new Set([...rolls.outcomes, ...(played ?? [])].map(({ outcome }) => outcome))].map(
    (outcome) => ({
      label: spelledOut(outcome),
      now: timesIn(rolls.outcomes, outcome),
      was: played && timesIn(played, outcome),
      expected: rolls.outcomes.find((it) => it.outcome === outcome)?.expected,
    }),
  );
  const rows = outcomes.flatMap(({ label, now, was = now, expected }) => [
    { label, first: now, expected, told: figure(now) },
    ...(was === now ? [] : [{ label: 'as played', first: was, told: figure(was), isPlayed: true }]),
  ]);
  const odds = expectedSuccesses === undefined ? '' : `, where the odds gave ${expectedSuccesses.toFixed(1)}`;
  const summary = `${figure(successes.count)} of ${counted(successes.of, 'roll')} succeeded${odds}.`;
  return (
    <Figure
      {...{ title, summary }}
      aside={<span className="hint">{summary}</span>}
      draw={({ bars }, width) => bars({ rows, unit: 'Rolls' }, width)}
      columns={['Outcome', 'Rolled', 'Expected']}
      rows={outcomes.map(({ label, now, was, expected }) => [
        label,
        <Compared now={now} played={was} />,
        expected?.toFixed(1) ?? '—',
      ])}
    />
  );
}

export function Luck(): ReactNode {
  const isNarrowed = Object.values(useOutlook().filter).some((value) => value !== undefined);
  return (
    <section className="card stack" aria-label="Luck">
      <h2>How the dice have fallen</h2>
      <Loaded query={useTellings(DiceTable, (asked) => asked)}>
        {(answers) => {
          const { corrected, played } = mapTellings(answers, rollsIn);
          const struck = (played ?? [])
            .filter(({ title }) => !corrected.some((rolls) => rolls.title === title))
            .map(({ title }): Rolls => ({ title, successes: { count: 0, of: 0 }, outcomes: [] }));
          const all = [...corrected, ...struck];
          if (all.length === 0)
            return <Empty title={isNarrowed ? 'No roll fits these filters.' : 'Nothing has been rolled yet.'} />;
          const hasOdds = all.some(({ expectedSuccesses }) => expectedSuccesses !== undefined);
          return (
            <>
              <Legend of={{ first: 'Rolled', expected: hasOdds && 'What the odds gave' }} />
              <div className="charts">
                {all.map((rolls) => (
                  <RollsChart
                    key={rolls.title}
                    rolls={rolls}
                    played={played && (played.find(({ title }) => title === rolls.title)?.outcomes ?? [])}
                  />
                ))}
              </div>
            </>
          );
        }}
      </Loaded>
    </section>
  );
}
