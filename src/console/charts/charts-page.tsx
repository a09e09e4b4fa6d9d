import type { ReactNode } from 'react';
import { useCampaign } from '../session/campaign.js';
import { useCast } from '../table/cast.js';
import { Empty, Loaded } from '../ui/states.js';
import { FilterBar } from './filter-bar.js';

export function ChartsPage(): ReactNode {
  const { game } = useCampaign();
  const everyone = useCast(undefined, { includeRetired: true });
  // In a long campaign the retired can crowd those at the table out of the pages that load at once.
  const present = useCast().data ?? [];
  return (
    <Loaded query={everyone}>
      {(loaded) => {
        const cast = [...new Map([...loaded, ...present].map((card) => [card.id, card])).values()];
        if (cast.length === 0) return <Empty title="There is nothing to chart until somebody is at the table." />;
        return (
          <div className="stack loose">
            <FilterBar cast={cast} />
            <game.Charts cast={cast} />
            {everyone.hasNextPage && (
              <button onClick={() => void everyone.fetchNextPage()}>Offer more of the retired</button>
            )}
          </div>
        );
      }}
    </Loaded>
  );
}
