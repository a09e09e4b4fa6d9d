import { graphql } from '../generated/gql.js';
import type { MatchupFragment } from '../generated/graphql.js';
import { listed } from '../ui/words.js';

graphql(`
  fragment Matchup on Fight {
    sides
    fighters {
      side
      character {
        name
      }
    }
  }
`);

const MOST_NAMED = 3;

/** A fight by who fought it, since a campaign uses the same names for its sides over and over. */
export const matchupOf = ({ sides, fighters }: MatchupFragment): string =>
  sides
    .map((side) => {
      const names = fighters.flatMap((fighter) => (fighter.side === side && fighter.character?.name) || []);
      const named = MOST_NAMED - 1;
      return listed(names.length > MOST_NAMED ? [...names.slice(0, named), `${names.length - named} more`] : names);
    })
    .join(' against ');

export function resultOf({ isOver, winner }: { isOver: boolean; winner: string | null }): string {
  if (!isOver) return 'still open';
  return winner === null ? 'no winner' : `won by ${winner}`;
}
