import { useRead } from '../../api/hooks.js';
import { labelled } from '../../forms/choices.js';
import { graphql } from '../../generated/gql.js';
import type { References } from '../../session/game.js';
import { matchupOf } from '../../table/matchup.js';
import { spelledOut } from '../../ui/words.js';

const DicelessChoices = graphql(`
  query DicelessChoices {
    campaign {
      fights(last: 30) {
        nodes {
          id
          phase
          ...Matchup
        }
      }
      effects {
        nodes {
          id
          kind
          name
        }
      }
      questions(last: 30) {
        nodes {
          id
          text
        }
      }
      proposals {
        nodes {
          id
          skill
        }
      }
      challenges {
        nodes {
          id
          character {
            name
          }
        }
      }
    }
  }
`);

export function useReferences(): References {
  const { fights, effects, questions, proposals, challenges } = useRead(DicelessChoices, {}).data?.campaign ?? {};
  const lasting = labelled(effects, ({ name, kind, id }) => name ?? `${spelledOut(kind)} (${id})`);
  const ids = {
    fight: labelled(fights, (fight) => matchupOf(fight) + (fight.phase === 'OVER' ? ' (over)' : '')).reverse(),
    effect: lasting,
    source: lasting,
    question: labelled(questions, ({ text }) => text),
    proposal: labelled(proposals, ({ skill }) => spelledOut(skill)),
    challenge: labelled(challenges, ({ character, id }) => `From ${character?.name ?? id}`),
  };

  return {
    ids,
    texts({ fight }) {
      const sides = fights?.nodes.find(({ id }) => id === fight)?.sides;
      return { side: sides, winner: sides };
    },
  };
}
