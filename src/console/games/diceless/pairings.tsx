import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { hasCode, request } from '../../api/client.js';
import { likeliestFirst, pickedOf, Picker } from '../../charts/picker.js';
import { graphql } from '../../generated/gql.js';
import type { SolvePairingsQuery } from '../../generated/graphql.js';
import { useCampaign } from '../../session/campaign.js';
import type { Card } from '../../session/game.js';
import { useCast } from '../../table/cast.js';
import { Grid } from '../../ui/grid.js';
import { Loaded, Problem } from '../../ui/states.js';
import { counted } from '../../ui/words.js';
import type { Diceless } from './diceless-card.js';

const SolvePairings = graphql(`
  query SolvePairings($characters: [ID!]!) {
    campaign {
      solvePairings(characters: $characters) {
        pairings {
          characterId
          opponentId
          isSolved
          winnerId
          turns
        }
        standings {
          characterId
          character {
            name
          }
          wins
        }
      }
    }
  }
`);

function Results({ pairings, standings }: NonNullable<SolvePairingsQuery['campaign']['solvePairings']>): ReactNode {
  function resultOf(one: string, other: string): ReactNode {
    const pairing = pairings.find(({ characterId, opponentId }) =>
      [characterId, opponentId].every((id) => id === one || id === other),
    );
    if (!pairing) return '—';
    const { isSolved, winnerId, turns } = pairing;
    if (winnerId === null) return <span className="badge">{isSolved ? 'Draw' : 'Too large to solve'}</span>;
    return (
      <span className={winnerId === one ? 'badge accent' : 'badge danger'}>
        {winnerId === one ? 'Wins' : 'Loses'} in {counted(turns ?? 0, 'turn')}
      </span>
    );
  }
  return (
    <Grid
      label="The table of pairings"
      columns={['Duellist', ...standings.map(({ character }) => `Against ${character?.name ?? ''}`), 'Wins']}
      rows={standings.map(({ characterId, character, wins }) => [
        character?.name,
        ...standings.map((other) => resultOf(characterId, other.characterId)),
        wins,
      ])}
    />
  );
}

/** Solves again whenever the campaign has changed, one search at a time, and says so meanwhile. */
function Solution({ characters }: { characters: string[] }): ReactNode {
  const { token, revision } = useCampaign();
  const [solvedAt, setSolvedAt] = useState(revision);
  // Not under the token's own key, or every page would wait for the search when it is read again.
  const solving = useQuery({
    queryKey: ['pairings', token, characters, solvedAt],
    queryFn: () => request(token, SolvePairings, { characters }),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 0,
  });
  if (solvedAt !== revision && !solving.isFetching) setSolvedAt(revision);
  if (hasCode(solving.error, 'AGAINST_THE_RULES')) {
    return (
      <Problem error={solving.error}>
        <p>Take them out of the duellists to solve the rest, or let them spar at the table.</p>
      </Problem>
    );
  }
  return (
    <Loaded query={solving}>
      {({ campaign: { solvePairings } }) => (
        <div aria-busy={solving.isFetching}>
          {solvePairings && <Results {...solvePairings} />}
          <p className="hint" role="status">
            {solving.isFetching ? 'The campaign has changed. Solving again…' : 'By the sheets as they now stand.'}
          </p>
        </div>
      )}
    </Loaded>
  );
}

/** The solver refuses the table's own powers, so those who have any are not picked unasked. */
const isByTheBook = (card: Card & Partial<Diceless>): boolean => !card.usableAbilities?.length;

/** The search is costly, so it begins only when it is asked for. */
export function Pairings(): ReactNode {
  const [ids, setIds] = useState<readonly string[]>();
  const [isAsked, setAsked] = useState(false);
  const offered = likeliestFirst(useCast().data ?? []);
  const picked = pickedOf(ids ? offered : offered.filter(isByTheBook), ids);
  const characters = picked.map(({ id }) => id);
  function choose(chosen: readonly string[], isToSolve: boolean): void {
    setIds(chosen);
    setAsked(isToSolve);
  }
  return (
    <section className="card stack" aria-label="Who would win">
      <h2>Who would win?</h2>
      <p className="hint">
        Each two meet fresh, and both play as well as can be played. The filters have no part in it.
      </p>
      <Picker label="Duellists" cast={offered} picked={picked} onChange={(chosen) => choose(chosen, false)} />
      {isAsked && picked.length > 1 ? (
        <Solution characters={characters} />
      ) : (
        <div className="row">
          <button className="move" disabled={picked.length < 2} onClick={() => choose(characters, true)}>
            Solve the duels
          </button>
        </div>
      )}
    </section>
  );
}
