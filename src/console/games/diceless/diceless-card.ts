import { graphql } from '../../generated/gql.js';
import type { DicelessCardFragment } from '../../generated/graphql.js';
import type { Card } from '../../session/game.js';

export const card = graphql(`
  fragment DicelessCard on DicelessCharacter {
    concept
    dead
    health
    hp
    maxHp
    guard
    temporarySanity
    permanentSanity
    sanityBand
    withering
    spellsLeft
    skillPointsLeft
    magicalPotential
    combatSkills
    majorSpells
    utilitySkills
    fightId
    strainMinutesLeft
    restMinutesLeft
    conditions {
      condition
      name
      turnsLeft
      minutesLeft
      item
    }
    items {
      item
      name
      count
    }
    usableAbilities {
      ability
      name
      item
      maxTargets
      usesLeft
      unavailable {
        message
      }
    }
  }
`);

export type Diceless = Card<DicelessCardFragment>;
