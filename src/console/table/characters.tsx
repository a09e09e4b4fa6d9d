import type { ReactNode } from 'react';
import type { CardFragment } from '../generated/graphql.js';
import { useCampaign } from '../session/campaign.js';
import { Empty, Loaded } from '../ui/states.js';
import { useCast } from './cast.js';
import { CharacterCard } from './character-card.js';

/** Everyone's cards, just after an entry or now: a player's own, the other PCs, and then the NPCs from the newest. */
export function Characters({ at, whenEmpty }: { at?: string; whenEmpty?: ReactNode }): ReactNode {
  const { me, isGm } = useCampaign();
  const cast = useCast(at);
  const isOwn = ({ owner }: CardFragment): number => Number(owner === me.id && !isGm);
  const inOrder = (cards: readonly CardFragment[]): CardFragment[] => [
    ...cards.filter(({ kind }) => kind === 'PC').sort((one, other) => isOwn(other) - isOwn(one)),
    ...cards.filter(({ kind }) => kind === 'NPC').reverse(),
  ];
  return (
    <Loaded query={cast}>
      {(characters) => (
        <>
          {characters.length === 0 && <Empty title="Nobody is at the table yet.">{whenEmpty}</Empty>}
          <div className="cards">
            {inOrder(characters).map((character) => (
              <CharacterCard key={character.id} character={character} at={at} />
            ))}
          </div>
          {cast.hasNextPage && <button onClick={() => void cast.fetchNextPage()}>Show more characters</button>}
        </>
      )}
    </Loaded>
  );
}
