import { graphql } from '../../generated/gql.js';

export const card = graphql(`
  fragment DicePoolCard on DicePoolCharacter {
    concept
    sheet {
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
`);

export const sheet = graphql(`
  fragment DicePoolSheet on DicePoolCharacter {
    concept
    sheet {
      name
      concept
      kind
      owner
      notes
      skills {
        name
        rank
      }
    }
  }
`);
