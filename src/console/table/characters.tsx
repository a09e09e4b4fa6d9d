import type { ReactNode } from 'react';
import { useCampaign } from '../session/campaign.js';
import type { Card } from '../session/game.js';
import { Empty, Loaded } from '../ui/states.js';
import { useCast } from './cast.js';
import { CharacterCard } from './character-card.js';
import { usePlayerOf } from './owners.js';

/** A player's own cards, the other PCs, and then the NPCs from the newest. With `at`, they offer nothing to do. */
export function Cards({ characters, at }: { characters: readonly Card[]; at?: string }): ReactNode {
  const { me, isGm } = useCampaign();
  const playerOf = usePlayerOf();
  const isOwn = ({ owner }: Card): number => Number(owner === me.id && !isGm);
  const inOrder = [
    ...characters.filter(({ kind }) => kind === 'PC').sort((one, other) => isOwn(other) - isOwn(one)),
    ...characters.filter(({ kind }) => kind === 'NPC').reverse(),
  ];
  return (
    <div className="cards">
      {inOrder.map((character) => (
        <CharacterCard key={character.id} character={character} player={playerOf(character)} at={at} />
      ))}
    </div>
  );
}

/** Everyone's cards, just after an entry or now. */
export function Characters({ at, whenEmpty }: { at?: string; whenEmpty?: ReactNode }): ReactNode {
  const cast = useCast(at);
  return (
    <Loaded query={cast}>
      {(characters) => (
        <>
          {characters.length === 0 && <Empty title="Nobody is at the table yet.">{whenEmpty}</Empty>}
          <Cards characters={characters} at={at} />
          {cast.hasNextPage && <button onClick={() => void cast.fetchNextPage()}>Show more characters</button>}
        </>
      )}
    </Loaded>
  );
}
