import { graphql } from '../../generated/gql.js';

export const card = graphql(`
  fragment D10LarpCard on D10LarpCharacter {
    concept
    dead
    hurt
    staked
    damage
    aggravatedDamage
    willpowerLeft
    actionsLeft
    sheet {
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
`);

export const sheet = graphql(`
  fragment D10LarpSheet on D10LarpCharacter {
    concept
    severedLimbs
    sheet {
      name
      concept
      kind
      owner
      notes
      creature
      form
      willpower
      celerity
      potence
      extraActions
      stakeable
      stockRating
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
        damage
        aggravated
        ranged
        qualities
      }
    }
  }
`);
