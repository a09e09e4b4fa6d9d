import type { ReactNode } from 'react';
import { OpenResults } from '../dice/open-results.js';
import { CommandButton } from '../forms/command-dialog.js';
import { CommandList } from '../forms/command-list.js';
import { PasteSheet } from '../forms/paste-sheet.js';
import { useCampaign } from '../session/campaign.js';
import { actingAs, useGame } from '../session/games.js';
import { Lately } from '../timeline/lately.js';
import { Opener } from '../ui/dialog.js';
import { useCast } from './cast.js';
import { Characters } from './characters.js';
import { Fights } from './fights.js';
import { GameNightButton } from './game-night.js';
import { Prompts } from './prompts.js';
import { Scene } from './scene.js';

function Toolbar(): ReactNode {
  const { isGm, me } = useCampaign();
  const { onTable } = useGame();
  const own = useCast().data?.find(({ owner }) => owner === me.id && !isGm);
  return (
    <div className="row toolbar" role="group" aria-label="Commands">
      {onTable.map((name) => (
        <CommandButton key={name} name={name} values={actingAs(own?.id)} />
      ))}
      <Opener dialog={<CommandList values={actingAs(own?.id)} />}>All commands…</Opener>
    </div>
  );
}

export function TablePage(): ReactNode {
  const { ruleset, isGm, me } = useCampaign();
  const { create } = useGame();
  const isDiceless = ruleset === 'DICELESS';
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
        {isDiceless && <Prompts />}
        {isDiceless && <Fights />}
        {ruleset === 'D10_LARP' && <OpenResults />}
      </div>
      <Lately>{isGm && <GameNightButton />}</Lately>
      <section className="stack" aria-label="Characters">
        <div className="heading">
          <h2>Characters</h2>
          {isDiceless && <Scene />}
          <div className="row">
            {isDiceless && plays && (
              <Opener className="small" dialog={<PasteSheet />}>
                Paste a sheet
              </Opener>
            )}
            <CommandButton className="small" name={create} />
          </div>
        </div>
        <Characters whenEmpty={plays && firstStep} />
      </section>
    </div>
  );
}
