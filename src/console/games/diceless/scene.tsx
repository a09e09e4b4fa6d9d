import type { ReactNode } from 'react';
import { useRead } from '../../api/hooks.js';
import { CommandButton } from '../../forms/command-dialog.js';
import { graphql } from '../../generated/gql.js';
import { useCampaign } from '../../session/campaign.js';
import { listed, spelledOut } from '../../ui/words.js';
import { clockTold, spanTold } from './time.js';

const SceneQuery = graphql(`
  query Scene($at: ID) {
    campaign {
      clock(at: $at) {
        ...ClockTime
      }
      effects(at: $at, last: 20) {
        nodes {
          id
          kind
          name
          minutesLeft
          bearers {
            name
          }
        }
      }
    }
  }
`);

/** The game's clock, and the magic that lasts. */
export function Scene({ at }: { at?: string }): ReactNode {
  const { isGm } = useCampaign();
  const { clock, effects } = useRead(SceneQuery, { at }).data?.campaign ?? {};
  return (
    <ul className="row scene" aria-label="The scene">
      {clock && <li className="quiet">{clockTold(clock)}</li>}
      {isGm && !at && (
        <li>
          <CommandButton className="link small" name="advanceTime" />
        </li>
      )}
      {effects?.nodes.map(({ id, kind, name, minutesLeft, bearers }) => (
        <li key={id} className="badge magic">
          {name ?? spelledOut(kind)}
          {bearers.length > 0 && ` on ${listed(bearers.map((bearer) => bearer.name))}`}
          {minutesLeft !== null && `, ${spanTold(minutesLeft)} left`}
        </li>
      ))}
    </ul>
  );
}
