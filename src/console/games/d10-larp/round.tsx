import type { ReactNode } from 'react';
import { useRead } from '../../api/hooks.js';
import { graphql } from '../../generated/gql.js';
import { nameOf } from '../../table/prompt.js';
import { listed, namesOf, spelledOut } from '../../ui/words.js';
import { useAskings } from './asked.js';

export const UnderWay = graphql(`
  query D10LarpUnderWay($at: ID) {
    campaign {
      d10LarpRound(at: $at) {
        round
      }
      d10LarpHouseRules(at: $at) {
        defendersChoose
      }
      d10LarpOpenResults(at: $at, last: 20) {
        nodes {
          id
          outcome
          character {
            name
          }
          opponent {
            name
          }
          losers {
            name
          }
        }
      }
    }
  }
`);

/** The round, and the open results that this member is not asked about. */
export function Round({ at }: { at?: string }): ReactNode {
  const { d10LarpRound, d10LarpOpenResults } = useRead(UnderWay, { at }).data?.campaign ?? {};
  const askings = useAskings();
  const round = d10LarpRound?.round;
  const results = (d10LarpOpenResults?.nodes ?? []).filter(
    ({ id }) => at !== undefined || !askings.some(({ challenge }) => challenge === id),
  );
  if (!round && results.length === 0) return null;
  const title = round ? `Round ${round}` : 'Open results';
  return (
    <section className="card stack" aria-label={title}>
      <h2>{title}</h2>
      {results.map(({ id, character, opponent, outcome, losers }) => (
        <p key={id}>
          {`${nameOf(character)}${opponent ? ` against ${opponent.name}` : ''}: ${spelledOut(outcome).toLowerCase()}. `}
          {losers.length > 0 && <span className="quiet">It waits for {listed(namesOf(losers))}.</span>}
        </p>
      ))}
    </section>
  );
}
