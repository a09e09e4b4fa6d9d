import { useEffect, useState, type ReactNode } from 'react';
import { request } from '../api/client.js';
import { useCampaign } from '../session/campaign.js';
import { isOnPage, redirect, useRoute } from '../session/route.js';
import { Characters } from '../table/characters.js';
import { Composer } from '../table/composer.js';
import { Opener } from '../ui/dialog.js';
import { toastError } from '../ui/toasts.js';
import { Entries } from './entries.js';
import { EntryActions } from './entry-actions.js';
import { HoldingActions, HoldingNotice, type Held } from './holding.js';
import { places, Seek, usePosition } from './place.js';
import { SceneFinder } from './scenes.js';
import { Scrubber } from './scrubber.js';
import { Found } from './search.js';

const NOW = 'now';

/** The entry may have been looked up, and the answer come just as the reader left. */
function moveTo(entry: string | undefined): void {
  if (isOnPage('timeline')) redirect('timeline', entry ?? NOW);
}

/** The entry that is picked. An address that names no moment leads back to where the page was left. */
function usePicked(): string | undefined {
  const { token } = useCampaign();
  const [, named = ''] = useRoute();
  return named === '' ? places.get(token)?.at : named === NOW ? undefined : named;
}

export function TimelinePage(): ReactNode {
  const { game, isGm, token } = useCampaign();
  const at = usePicked();
  const { here, end, isKnown, isGone } = usePosition(at);
  const [held, setHeld] = useState<Held>();
  const [search, setSearch] = useState({ words: '', isOpen: false });

  // An undo or a retcon can take the picked entry away, and then the one before it takes its place.
  useEffect(() => {
    if (!isGone) return undefined;
    let isWanted = true;
    request(token, Seek, { position: here === 0 ? 0 : Math.max(1, here - 1) }).then(({ campaign }) => {
      if (isWanted) moveTo(campaign.seek?.entry?.id);
    }, toastError);
    return () => {
      isWanted = false;
    };
  }, [token, isGone, here]);

  function pick(entry: string | undefined): void {
    setSearch((last) => ({ ...last, isOpen: false }));
    moveTo(entry);
  }

  return (
    <div className="timeline">
      <Scrubber at={at} onMove={pick} />
      <section className="card told" aria-label="Entries">
        <h2 className="unseen">Entries</h2>
        <div className="finding">
          <input
            type="search"
            aria-label="Search the story"
            placeholder="Search the story"
            value={search.words}
            onClick={() => setSearch({ ...search, isOpen: true })}
            onChange={({ target }) => setSearch({ words: target.value, isOpen: true })}
          />
          <Opener className="small" dialog={<SceneFinder onPick={pick} />}>
            Scenes
          </Opener>
          {game.Finder && <game.Finder onPick={pick} />}
        </div>
        {held && <HoldingNotice held={held} onHold={setHeld} />}
        {search.isOpen && search.words.trim() !== '' ? (
          <Found words={search.words.trim()} onPick={pick} />
        ) : (
          <Entries at={at} onPick={pick}>
            {(entry, story) => {
              const placed = { entry, position: here };
              if (held) return isKnown && <HoldingActions here={placed} held={held} onHold={setHeld} />;
              const onHold = isKnown ? () => setHeld({ first: placed, last: placed }) : undefined;
              return <EntryActions {...{ entry, story, onHold }} isLast={isKnown && here === end} />;
            }}
          </Entries>
        )}
        {!at && !held && <Composer />}
      </section>
      <section className="stack pane then" aria-label="The table at this moment" tabIndex={0}>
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
