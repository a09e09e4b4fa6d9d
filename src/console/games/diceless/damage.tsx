import { useState, type ReactNode } from 'react';
import { Legend } from '../../charts/figure.js';
import { useOutlook, useTellings, type Tellings } from '../../charts/filters.js';
import { useNights } from '../../charts/nights.js';
import type { DamageTableQuery } from '../../generated/graphql.js';
import { Empty, Loaded } from '../../ui/states.js';
import { counted } from '../../ui/words.js';
import { accountsIn, DamageTable, MOST_NIGHTS, type Account } from './damage-accounts.js';
import { Nightly, SIDES, Totals } from './damage-figures.js';
import { Opponents } from './opponents.js';

const SHOWN_AT_FIRST = 10;

function ByNight({ accounts }: { accounts: readonly Account[] }): ReactNode {
  const bloody = new Set(
    accounts.flatMap(({ now, played = now }) => [...now.gameNights, ...played.gameNights]).map((it) => it.gameNight),
  );
  const known = useNights();
  const nights = known?.filter(({ id }) => bloody.has(id)).slice(-MOST_NIGHTS);
  if (!nights) return null;
  return (
    <section className="card stack" aria-label="On which night">
      <h2>On which night</h2>
      {nights.length === 0 ? (
        <p className="quiet">None of this fell on a game night. A GM opens one at the table, before play begins.</p>
      ) : (
        <>
          <p className="hint">
            HP and Guard together, on the latest nights with damage. What fell between nights is only in the totals.
          </p>
          <div className="charts">
            {SIDES.map((side) => (
              <Nightly key={side} {...{ accounts, nights, side }} />
            ))}
          </div>
        </>
      )}
    </section>
  );
}

function Accounts({ answers }: { answers: Tellings<DamageTableQuery> }): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const all = accountsIn(answers);
  if (all.length === 0) return <Empty title="No hit has done any damage here." />;
  const accounts = isWhole ? all : all.slice(0, SHOWN_AT_FIRST);
  const changed = all.filter(({ played }) => played).length;
  return (
    <>
      <section className="card stack" aria-label="Who dealt and took what">
        <h2>Who dealt and took what</h2>
        {answers.played && (
          <p role="status">
            {changed > 0
              ? `Retcons changed the damage of ${counted(changed, 'character')}.`
              : 'No retcon has changed this damage.'}
          </p>
        )}
        <Legend of={{ first: 'HP', second: 'Guard', played: changed > 0 && 'As played, before the retcons' }} />
        <div className="charts">
          {SIDES.map((side) => (
            <Totals key={side} {...{ accounts, side }} />
          ))}
        </div>
        {all.length > SHOWN_AT_FIRST && (
          <div className="row">
            <button className="small" onClick={() => setWhole(!isWhole)}>
              {isWhole ? 'Show fewer' : `Show ${all.length - SHOWN_AT_FIRST} more`}
            </button>
            {answers.corrected.campaign.damageStats?.pageInfo.hasNextPage && (
              <p className="hint">These have the most damage. Choose a night to see the others.</p>
            )}
          </div>
        )}
      </section>
      <ByNight accounts={accounts} />
    </>
  );
}

export function DamageCharts(): ReactNode {
  const { character } = useOutlook().filter;
  return (
    <>
      <Loaded query={useTellings(DamageTable, (asked) => asked)}>{(answers) => <Accounts answers={answers} />}</Loaded>
      {character !== undefined && <Opponents />}
    </>
  );
}
