import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { request } from '../../api/client.js';
import type { Named } from '../../charts/fortunes.js';
import { graphql } from '../../generated/gql.js';
import type { SolvePairingsQuery } from '../../generated/graphql.js';
import { useCampaign } from '../../session/campaign.js';
import { Chips } from '../../ui/chips.js';
import { Grid } from '../../ui/grid.js';
import { Loading, Problem } from '../../ui/states.js';
import { counted } from '../../ui/words.js';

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

/** The search is costly, so it runs when it is asked for, and not whenever the campaign changes. */
export function Pairings({ cast }: { cast: readonly Named[] }): ReactNode {
  const { token } = useCampaign();
  const [picked, setPicked] = useState<readonly string[]>(cast.slice(0, 4).map(({ id }) => id));
  const solving = useMutation({ mutationFn: () => request(token, SolvePairings, { characters: [...picked] }) });
  const solved = solving.data?.campaign.solvePairings;
  return (
    <section className="card stack" aria-label="Who would win">
      <h2>Who would win?</h2>
      <Chips
        label="Duellists"
        hint="Each two meet fresh, and both play as well as can be played."
        choices={cast.map(({ id, name }) => ({ value: id, label: name }))}
        picked={picked}
        onChange={setPicked}
      />
      <div className="row">
        <button className="move" disabled={picked.length < 2 || solving.isPending} onClick={() => solving.mutate()}>
          Solve the duels
        </button>
      </div>
      {solving.isPending && <Loading />}
      <Problem error={solving.error} />
      {solved && <Results {...solved} />}
    </section>
  );
}
