import type { ReactNode } from 'react';
import { useRead } from '../../api/hooks.js';
import { graphql } from '../../generated/gql.js';
import { counted, listed, spelledOut } from '../../ui/words.js';

const SceneQuery = graphql(`
  query Scene($at: ID) {
    campaign {
      clock(at: $at) {
        day
        hours
        minutes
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

/** The clock counts from dawn, so it is no time of day. */
function sinceDawn({ hours, minutes }: { hours: number; minutes: number }): string {
  const parts = [hours > 0 && `${hours} h`, minutes > 0 && `${minutes} min`].filter(Boolean);
  return parts.length === 0 ? 'dawn' : `${parts.join(' ')} after dawn`;
}

/** The game's clock, and the magic that lasts. */
export function Scene({ at }: { at?: string }): ReactNode {
  const { clock, effects } = useRead(SceneQuery, { at }).data?.campaign ?? {};
  return (
    <ul className="row scene" aria-label="The scene">
      {clock && <li className="quiet">{`Day ${clock.day}, ${sinceDawn(clock)}`}</li>}
      {effects?.nodes.map(({ id, kind, name, minutesLeft, bearers }) => (
        <li key={id} className="badge magic">
          {name ?? spelledOut(kind)}
          {bearers.length > 0 && ` on ${listed(bearers.map((bearer) => bearer.name))}`}
          {minutesLeft !== null && `, ${counted(minutesLeft, 'minute')} left`}
        </li>
      ))}
    </ul>
  );
}
