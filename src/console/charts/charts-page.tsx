import type { ReactNode } from 'react';
import { useCampaign } from '../session/campaign.js';
import { useCast } from '../table/cast.js';
import { Empty, Loaded } from '../ui/states.js';
import { Fortunes } from './fortunes.js';
import { Luck } from './luck.js';
import { Pairings } from './pairings.js';
import { Skills } from './skills.js';

const CHARTED = ['hp', 'maxHp', 'guard', 'temporarySanity', 'permanentSanity'];

export function ChartsPage(): ReactNode {
  const { ruleset, isGm } = useCampaign();
  return (
    <Loaded query={useCast()}>
      {(cast) => {
        if (cast.length === 0) return <Empty title="There is nothing to chart until somebody is at the table." />;
        return ruleset === 'DICELESS' ? (
          <div className="stack loose">
            <Fortunes cast={cast} numbers={CHARTED} />
            <Skills />
            {isGm && <Pairings cast={cast} />}
          </div>
        ) : (
          <div className="stack loose">
            <Luck />
            <Fortunes cast={cast} />
          </div>
        );
      }}
    </Loaded>
  );
}
