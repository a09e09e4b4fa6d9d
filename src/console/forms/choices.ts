import { getNamedType, isEnumType, type GraphQLInputField } from 'graphql';
import { useRead } from '../api/hooks.js';
import { namesOn } from '../dice/sheets.js';
import { graphql } from '../generated/gql.js';
import type { CardFragment } from '../generated/graphql.js';
import { useCampaign } from '../session/campaign.js';
import { useCatalogue } from '../session/catalogue.js';
import { useCast } from '../table/cast.js';
import { matchupOf } from '../table/matchup.js';
import type { Choice } from '../ui/form.js';
import { spelledOut } from '../ui/words.js';
import { isList, type Values } from './values.js';

const MemberChoices = graphql(`
  query MemberChoices {
    campaign {
      members {
        nodes {
          id
          name
        }
      }
    }
  }
`);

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

/** What each field can be, if that is one of a known few. For free text they are only suggestions. */
export type ChoicesFor = (field: GraphQLInputField, siblings: Values) => readonly Choice[] | undefined;

const labelled = <Node extends { id: string }>(
  page: { nodes: readonly Node[] } | null | undefined,
  label: (node: Node) => string,
): Choice[] => (page?.nodes ?? []).map((node) => ({ value: node.id, label: label(node) }));

/** The rest stay on offer, since an enchantment can lend a spell, and a sheet of the past can differ. */
function ownFirst(choices: readonly Choice[], character: CardFragment | undefined): readonly Choice[] {
  if (character?.__typename !== 'DicelessCharacter') return choices;
  const talents = new Set<string | null>(
    [character.combatSkills, character.majorSpells, character.utilitySkills].flat(),
  );
  const own = choices.filter(({ value }) => talents.has(value));
  if (own.length === 0) return choices;
  return [
    ...own.map((choice) => ({ ...choice, group: `${character.name}’s` })),
    ...choices.filter((choice) => !own.includes(choice)).map((choice) => ({ ...choice, group: 'Others' })),
  ];
}

export function useChoices(): ChoicesFor {
  const { ruleset, isGm, me } = useCampaign();
  const { rules } = useCatalogue();
  const cast = useCast().data ?? [];
  const members = useRead(MemberChoices, {}, { enabled: isGm }).data?.campaign.members ?? { nodes: [me] };
  const { fights, effects, questions, proposals, challenges } =
    useRead(DicelessChoices, {}, { enabled: ruleset === 'DICELESS' }).data?.campaign ?? {};

  const lasting = labelled(effects, ({ name, kind, id }) => name ?? `${spelledOut(kind)} (${id})`);
  // The schema says only that these are ids. Any that is not named here is a character's.
  const references: Readonly<Record<string, readonly Choice[]>> = {
    owner: labelled(members, ({ name }) => name),
    fight: labelled(fights, (fight) => matchupOf(fight) + (fight.phase === 'OVER' ? ' (over)' : '')).reverse(),
    effect: lasting,
    source: lasting,
    question: labelled(questions, ({ text }) => text),
    proposal: labelled(proposals, ({ skill }) => spelledOut(skill)),
    challenge: labelled(challenges, ({ character, id }) => `From ${character?.name ?? id}`),
  };

  return (field, siblings) => {
    const { name, type } = field;
    const inner = getNamedType(type);
    if (isEnumType(inner)) {
      const all = inner.getValues().map(({ name: value }) => {
        const rule = rules.find((candidate) => candidate.value === value);
        return { value, label: rule?.name ?? spelledOut(value), about: rule?.description };
      });
      return isList(field)
        ? all
        : ownFirst(
            all,
            cast.find(({ id }) => id === siblings.character),
          );
    }
    if (inner.name === 'String' && !isList(field)) {
      const [whose, what] = name === 'opponentSkill' ? [siblings.opponent, 'skill'] : [siblings.character, name];
      const character = cast.find(({ id }) => id === whose);
      const names = ['side', 'winner'].includes(name)
        ? fights?.nodes.find(({ id }) => id === siblings.fight)?.sides
        : character && namesOn(character)[what];
      return names?.map((value) => ({ value, label: value }));
    }
    if (inner.name !== 'ID' || ['id', 'begunBy'].includes(name)) return undefined;
    return references[name] ?? labelled({ nodes: cast }, (character) => character.name);
  };
}
