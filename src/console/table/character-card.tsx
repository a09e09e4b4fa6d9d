import type { ReactNode } from 'react';
import { useCampaign } from '../session/campaign.js';
import type { Card } from '../session/game.js';
import { Opener } from '../ui/dialog.js';
import { SheetDialog } from './sheet-dialog.js';

interface CardProps {
  readonly character: Card;
  readonly player?: string;
  readonly at?: string;
}

export function CharacterCard({ character, player, at }: CardProps): ReactNode {
  const { me, isGm, game } = useCampaign();
  const { id, name, kind, owner, hidden } = character;
  return (
    <article className="card character" aria-label={name}>
      <div className="row">
        <h3>
          <Opener className="link" dialog={<SheetDialog id={id} name={name} at={at} />}>
            {name}
          </Opener>
        </h3>
        {owner === me.id && !isGm && <span className="badge accent">Yours</span>}
        {kind === 'NPC' && <span className="badge">NPC</span>}
        {hidden && <span className="badge warning">Hidden</span>}
        {game
          .troubleOf?.(character)
          .flatMap((trouble) => trouble || [])
          .map((trouble) => (
            <span key={trouble} className="badge danger">
              {trouble}
            </span>
          ))}
        {player && <span className="hint player">Played by {player}</span>}
      </div>
      <p className="quiet concept">{character.concept}</p>
      <game.Numbers {...{ character, at }} />
    </article>
  );
}
