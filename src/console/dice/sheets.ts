import { graphql } from '../generated/gql.js';
import type { DiceSheetFragment } from '../generated/graphql.js';

graphql(`
  fragment DiceSheet on Character {
    __typename
    ... on SkillDieCharacter {
      concept
      skillDie: sheet {
        expertise
        skills {
          agility
          dexterity
          fortitude
          intelligence
          knowledge
          perception
          sociability
        }
      }
    }
    ... on DicePoolCharacter {
      concept
      dicePool: sheet {
        skills {
          name
          rank
        }
      }
      prolongedCheck {
        skill
        checks
        passed
        failed
      }
    }
    ... on D10LarpCharacter {
      concept
      dead
      hurt
      staked
      damage
      aggravatedDamage
      willpowerLeft
      actionsLeft
      larp: sheet {
        willpower
        attributes {
          physical
          social
          mental
        }
        skills {
          name
          dots
        }
        powers {
          name
          dots
        }
        weapons {
          name
        }
      }
    }
  }
`);

const namesOf = (traits: readonly { name: string }[] = []): string[] => traits.map(({ name }) => name);

/** What a sheet has that a field of free text may name, by the field's name. */
export function namesOn(character: DiceSheetFragment): Readonly<Record<string, readonly string[] | undefined>> {
  switch (character.__typename) {
    case 'SkillDieCharacter':
      return { expertise: character.skillDie?.expertise };
    case 'DicePoolCharacter':
      return { skill: namesOf(character.dicePool?.skills) };
    case 'D10LarpCharacter': {
      const { skills, powers, weapons } = character.larp ?? {};
      return { skill: namesOf(skills), power: namesOf(powers), weapon: namesOf(weapons) };
    }
    default:
      return {};
  }
}
