import type { ReactNode } from 'react';
import { CommandButton } from '../forms/command-dialog.js';
import { CommandList } from '../forms/command-list.js';
import { actingAs, useButtons } from '../session/buttons.js';
import { useCampaign } from '../session/campaign.js';
import { Lately } from '../timeline/lately.js';
import { Opener } from '../ui/dialog.js';
import { useCast } from './cast.js';
import { Characters } from './characters.js';
import { GameNightButton } from './game-night.js';

function Toolbar(): ReactNode {
  const { game, isGm, me } = useCampaign();
  const { onTable } = useButtons();
  const own = useCast().data?.find(({ owner }) => owner === me.id && !isGm);
  const withheld = game.useWithheld?.(own) ?? [];
  return (
    <div className="row toolbar" role="group" aria-label="Commands">
      {onTable
        .filter((name) => !withheld.includes(name))
        .map((name) => (
          <CommandButton key={name} name={name} values={actingAs(own?.id)} />
        ))}
      <Opener dialog={<CommandList values={actingAs(own?.id)} />}>All commands…</Opener>
    </div>
  );
}

export function TablePage(): ReactNode {
  const { game, isGm, me } = useCampaign();
  const { create } = useButtons();
  const cast = useCast().data ?? [];
  const plays = me.role !== 'SPECTATOR';
  const firstStep = isGm ? (
    <p>
      Add a character, or <a href="#/members">invite your players</a> to bring their own.
    </p>
  ) : (
    <p>Bring yours with “New character”.</p>
  );
  return (
    <div className="columns">
      <div className="stack loose">
        {plays && <Toolbar />}
        {plays && game.Awaited && <game.Awaited />}
        {game.Action && <game.Action />}
      </div>
      <Lately>{isGm && <GameNightButton />}</Lately>
      <section className="stack" aria-label="Characters">
        <div className="heading">
          <h2>Characters</h2>
          {game.Scene && <game.Scene />}
          <div className="row">
            {plays && game.Newcomer && <game.Newcomer />}
            {create.map((name) => (
              <CommandButton key={name} className="small" name={name} />
            ))}
          </div>
        </div>
        <Characters whenEmpty={plays && firstStep} />
        {game.Retired && <game.Retired cast={cast} />}
      </section>
    </div>
  );
}
