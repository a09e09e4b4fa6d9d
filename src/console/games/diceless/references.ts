import { useRead } from '../../api/hooks.js';
import { labelled } from '../../forms/choices.js';
import { graphql } from '../../generated/gql.js';
import type { Occasion, References } from '../../session/game.js';
import { matchupOf } from '../../table/matchup.js';
import { listed, namesOf, spelledOut } from '../../ui/words.js';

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
      abilities(last: 100, at: $at) {
        nodes {
          id
          name
        }
      }
      conditions(last: 100, at: $at) {
        nodes {
          id
          name
        }
      }
      items(last: 100, at: $at) {
        nodes {
          id
          name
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

export function useReferences({ at }: Occasion = {}): References {
  const { fights, effects, questions, proposals, challenges, abilities, conditions, items } =
    useRead(DicelessChoices, { at }).data?.campaign ?? {};
  const lasting = labelled(
    effects,
    ({ name, kind, bearers }) =>
      name ?? spelledOut(kind) + (bearers.length > 0 ? ` on ${listed(namesOf(bearers))}` : ''),
  );
  const named = ({ name }: { name: string }): string => name;
  const ids = {
    fight: labelled(fights, (fight) => matchupOf(fight) + (fight.phase === 'OVER' ? ' (over)' : '')).reverse(),
    effect: lasting,
    source: lasting,
    ability: labelled(abilities, named),
    abilities: labelled(abilities, named),
    condition: labelled(conditions, named),
    item: labelled(items, named),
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
