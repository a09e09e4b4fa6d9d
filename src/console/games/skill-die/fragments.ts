import { graphql } from '../../generated/gql.js';

export const card = graphql(`
  fragment SkillDieCard on SkillDieCharacter {
    concept
    sheet {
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
`);

export const sheet = graphql(`
  fragment SkillDieSheet on SkillDieCharacter {
    concept
    sheet {
      name
      concept
      kind
      owner
      notes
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
`);
