import type { ReactNode } from 'react';
import { useCampaign } from '../session/campaign.js';
import { useCast } from '../table/cast.js';
import { Empty, Loaded } from '../ui/states.js';
import { FilterBar } from './filter-bar.js';

export function ChartsPage(): ReactNode {
  const { game } = useCampaign();
  return (
    <Loaded query={useCast()}>
      {(cast) =>
        cast.length === 0 ? (
          <Empty title="There is nothing to chart until somebody is at the table." />
        ) : (
          <div className="stack loose">
            <FilterBar cast={cast} />
            <game.Charts cast={cast} />
          </div>
        )
      }
    </Loaded>
  );
}
