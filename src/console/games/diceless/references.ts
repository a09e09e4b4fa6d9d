import { useRead } from '../../api/hooks.js';
import { labelled } from '../../forms/choices.js';
import { graphql } from '../../generated/gql.js';
import type { Occasion, References } from '../../session/game.js';
import { matchupOf } from '../../table/matchup.js';
import { listed, namesOf, spelledOut } from '../../ui/words.js';
import { useDefinedNames } from './homebrew/names.js';
import { useWoundChoices } from './wounds.js';

const DicelessChoices = graphql(`
  query DicelessChoices($at: ID) {
    campaign {
      fights(last: 30, at: $at) {
        nodes {
          id
          phase
          ...Matchup
        }
      }
      effects(at: $at) {
        nodes {
          id
          kind
          name
          bearers {
            name
          }
        }
      }
      questions(last: 30, at: $at) {
        nodes {
          id
          text
        }
      }
      proposals(at: $at) {
        nodes {
          id
          skill
        }
      }
      challenges(at: $at) {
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

export function useReferences(occasion: Occasion = {}): References {
  const { at } = occasion;
  const { fights, effects, questions, proposals, challenges } = useRead(DicelessChoices, { at }).data?.campaign ?? {};
  const { abilities, conditions, items } = useDefinedNames(at);
  const wounds = useWoundChoices(occasion);
  const lasting = labelled(
    effects,
    ({ name, kind, bearers }) =>
      name ?? spelledOut(kind) + (bearers.length > 0 ? ` on ${listed(namesOf(bearers))}` : ''),
  );
  const ids = {
    fight: labelled(fights, (fight) => matchupOf(fight) + (fight.phase === 'OVER' ? ' (over)' : '')).reverse(),
    effect: lasting,
    source: lasting,
    ability: abilities,
    abilities,
    condition: conditions,
    item: items,
    wound: wounds,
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
