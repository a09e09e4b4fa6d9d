import { useEffect, type ReactNode } from 'react';
import { hasCode } from '../api/client.js';
import { useCampaign } from '../session/campaign.js';
import { redirect, useRoute } from '../session/route.js';
import { useCast } from '../table/cast.js';
import { Characters } from '../table/characters.js';
import { Entries } from './entries.js';
import { Scrubber } from './scrubber.js';

function moveTo(entry: string | undefined): void {
  redirect('timeline', ...(entry ? [entry] : []));
}

export function TimelinePage(): ReactNode {
  const { game, isGm } = useCampaign();
  const [, picked] = useRoute();
  const at = picked === '' ? undefined : picked;
  // An undo or a retcon can take the picked entry away.
  const isGone = hasCode(useCast(at).error, 'NOT_FOUND');
  useEffect(() => {
    if (isGone) moveTo(undefined);
  }, [isGone]);

  return (
    <div className="timeline">
      <Scrubber at={at} onMove={moveTo}>
        {game.Finder && <game.Finder onPick={moveTo} />}
      </Scrubber>
      <section aria-label="Entries">
        <h2 className="unseen">Entries</h2>
        <Entries at={at} onPick={moveTo} />
      </section>
      <section className="stack pane then" aria-label="The table at this moment">
        <div className="heading">
          <h2>{at ? 'Just after this entry' : 'The table now'}</h2>
          {game.Scene && <game.Scene at={at} />}
        </div>
        {!at && <p className="hint">Pick an entry to see the table as it was{isGm && ', or to retcon it'}.</p>}
        {game.Action && <game.Action at={at} />}
        <Characters at={at} />
      </section>
    </div>
  );
}
