import type { ReactNode } from 'react';
import type { CardFragment } from '../generated/graphql.js';
import { useCampaign } from '../session/campaign.js';
import { Empty, Loaded } from '../ui/states.js';
import { useCast } from './cast.js';
import { CharacterCard } from './character-card.js';

/** Everyone's cards, just after an entry or now: the viewer's own first, and NPCs last. */
export function Characters({ at, whenEmpty }: { at?: string; whenEmpty?: ReactNode }): ReactNode {
  const { me } = useCampaign();
  const cast = useCast(at);
  const rank = ({ kind, owner }: CardFragment): number => (kind === 'NPC' ? 2 : owner === me.id ? 0 : 1);
  return (
    <Loaded query={cast}>
      {(characters) => (
        <>
          {characters.length === 0 && <Empty title="Nobody is at the table yet.">{whenEmpty}</Empty>}
          <div className="cards">
            {characters
              .toSorted((one, other) => rank(one) - rank(other))
              .map((character) => (
                <CharacterCard key={character.id} character={character} at={at} />
              ))}
          </div>
          {cast.hasNextPage && <button onClick={() => void cast.fetchNextPage()}>Show more characters</button>}
        </>
      )}
    </Loaded>
  );
}
