import type { ReactNode } from 'react';
import { useCampaign } from '../session/campaign.js';
import { useGame } from '../session/games.js';
import { useCast } from '../table/cast.js';
import { Empty, Loaded } from '../ui/states.js';
import { Fortunes } from './fortunes.js';
import { Luck } from './luck.js';
import { Pairings } from './pairings.js';
import { Records } from './records.js';
import { Skills } from './skills.js';

export function ChartsPage(): ReactNode {
  const { ruleset, isGm } = useCampaign();
  const { charted } = useGame();
  return (
    <Loaded query={useCast()}>
      {(cast) =>
        cast.length === 0 ? (
          <Empty title="There is nothing to chart until somebody is at the table." />
        ) : (
          <div className="stack loose">
            {charted.length > 0 && <Fortunes cast={cast} numbers={charted} />}
            {ruleset === 'DICELESS' && <Records />}
            {ruleset === 'DICELESS' ? <Skills /> : <Luck />}
            {ruleset === 'DICELESS' && isGm && <Pairings cast={cast} />}
          </div>
        )
      }
    </Loaded>
  );
}
