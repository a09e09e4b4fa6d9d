import { graphql } from '../generated/gql.js';
import type { SheetQuery } from '../generated/graphql.js';

/** Each game's sheet is read whole, under a name of its own, since it is also what an edit begins from. */
export const Sheet = graphql(`
  query Sheet($id: ID!, $at: ID) {
    campaign {
      character(id: $id, at: $at) {
        __typename
        id
        owner
        hidden
        ... on DicelessCharacter {
          concept
          combatRating
          equipment
          combatSkills
          majorSpells
          utilitySkills
          warnings
          attributes {
            str
            dex
            con
            int
            wis
            cha
          }
          wounds {
            points
            severity
          }
          sheet {
            name
            concept
            kind
            owner
            playerName
            age
            combatRating
            maxHp
            sanity
            magicalPotential
            attackDamage
            attributes {
              str
              dex
              con
              int
              wis
              cha
            }
            combatSkills
            majorSpells
            utilitySkills
            equipment
            heavyArmor
            shield
            weapon {
              blunt
              ranged
              twoHanded
            }
            waypoints
            wealth
            belongings
            notes
          }
        }
        ... on SkillDieCharacter {
          concept
          skillDie: sheet {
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
        ... on DicePoolCharacter {
          concept
          dicePool: sheet {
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
        ... on D10LarpCharacter {
          concept
          severedLimbs
          larp: sheet {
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
      }
    }
  }
`);

export type SheetCharacter = NonNullable<SheetQuery['campaign']['character']>;
