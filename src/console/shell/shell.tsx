import { useQuery } from '@tanstack/react-query';
import { useEffect, useMemo, type ReactNode } from 'react';
import { hasCode, request } from '../api/client.js';
import { useFeed } from '../api/feed.js';
import { Porch } from '../entrance/porch.js';
import { gameOf } from '../games/index.js';
import { graphql } from '../generated/gql.js';
import icon from '../icon.svg';
import { CampaignContext, useCampaign } from '../session/campaign.js';
import { forget, type Seat } from '../session/seats.js';
import { Dialogs, Opener } from '../ui/dialog.js';
import { Icon } from '../ui/icon.js';
import { Loaded, Problem } from '../ui/states.js';
import { useSettled } from '../ui/use-settled.js';
import { Notices } from './notices.js';
import { PAGES } from './pages.js';
import { SeatDialog } from './seat-dialog.js';
import { AskForUndo } from './undo-requests.js';
import { UndoButtons } from './undo.js';

const Campaign = graphql(`
  query Campaign {
    campaign {
      id
      name
      ruleset
      revision
      canRedo
      isReadOnly
      me {
        id
        name
        role
        isOwner
      }
    }
  }
`);

function Frame({ page }: { page: string }): ReactNode {
  const { name, me, isGm, isReadOnly, game } = useCampaign();
  const isLive = useFeed();
  const [wasLive] = useSettled(isLive, 1500);
  const count = game.useAwaitedCount?.() ?? 0;
  const awaited = isReadOnly ? 0 : count;
  const pages = PAGES.filter(({ isForGms }) => isGm || !isForGms);
  const shown = pages.find(({ path }) => path === page) ?? PAGES[0];
  useEffect(() => {
    scrollTo(0, 0);
  }, [shown]);
  return (
    <>
      <title>{`${awaited > 0 ? `(${awaited}) ` : ''}${shown.title} · ${name}`}</title>
      <header className="masthead">
        <a href="#/" aria-label="All campaigns">
          <img src={icon} alt="" width={28} height={28} />
        </a>
        <h1>{name}</h1>
        <nav aria-label="Pages">
          {pages.map(
            ({ path, title }) =>
              path !== 'rehearsal' && (
                <a key={path} href={`#/${path}`} aria-current={path === shown.path ? 'page' : undefined}>
                  <Icon name={path} />
                  {title}
                  {path === 'table' && awaited > 0 && (
                    <span className="count">
                      {awaited}
                      <span className="unseen"> waiting for you</span>
                    </span>
                  )}
                </a>
              ),
          )}
        </nav>
        {isGm ? <UndoButtons /> : <AskForUndo />}
        {isReadOnly && <span className="badge">Read-only</span>}
        <Opener className="seat" dialog={<SeatDialog />}>
          <span className={isLive ? 'dot live' : 'dot'} role="img" aria-label={isLive ? 'Live' : 'Not connected'} />
          <span>{me.name}</span>
        </Opener>
      </header>
      {isLive === false && wasLive === false && (
        <p className="banner" role="alert">
          The connection is lost, so this may be out of date. Reconnecting…
        </p>
      )}
      <Notices />
      <main>
        <shown.Page />
      </main>
      <Dialogs />
    </>
  );
}

export function Shell({ seat: { token }, page }: { seat: Seat; page: string }): ReactNode {
  const query = useQuery({ queryKey: [token, 'campaign'], queryFn: () => request(token, Campaign, {}) });
  const ruleset = query.data?.campaign.ruleset;
  const game = useMemo(() => ruleset && gameOf(ruleset), [ruleset]);
  if (hasCode(query.error, 'UNAUTHENTICATED', 'NOT_FOUND')) {
    return (
      <Porch>
        <Problem error={new Error('This seat is gone: its token was revoked, or the campaign is no longer here.')}>
          <button onClick={() => forget(token)}>Forget it</button>
        </Problem>
      </Porch>
    );
  }
  if (!query.data || !game) {
    return (
      <Porch>
        <Loaded query={query}>{() => null}</Loaded>
      </Porch>
    );
  }
  const { campaign } = query.data;
  // Whatever its member's role, a read-only token can do what a spectator can, so the pages offer it no more.
  const me = campaign.isReadOnly ? { ...campaign.me, role: 'SPECTATOR' as const, isOwner: false } : campaign.me;
  return (
    <CampaignContext value={{ ...campaign, me, token, isGm: me.role === 'GM', game }}>
      <Frame page={page} />
    </CampaignContext>
  );
}
