import { graphql } from '../../generated/gql.js';
import type { DicelessSheetFragment } from '../../generated/graphql.js';
import type { SheetFacts } from '../../session/game.js';
import { each, spelledOut } from '../../ui/words.js';

export const sheet = graphql(`
  fragment DicelessSheet on DicelessCharacter {
    concept
    combatRating
    equipment
    combatSkills
    majorSpells
    utilitySkills
    warnings
    usableAbilities {
      name
      item
    }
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
`);

const traitsOf = (sheet: DicelessSheetFragment['sheet']): string[] =>
  Object.entries({ heavyArmor: sheet?.heavyArmor, shield: sheet?.shield, ...sheet?.weapon }).flatMap(([name, has]) =>
    has ? [name] : [],
  );

export function factsOf(character: DicelessSheetFragment): SheetFacts {
  const { concept, sheet, attributes, combatRating, equipment } = character;
  const facts = {
    concept,
    player: sheet?.playerName,
    age: sheet && spelledOut(sheet.age),
    combatRating,
    attackDamage: sheet?.attackDamage,
    magicalPotential: sheet?.magicalPotential,
    combatSkills: each(character.combatSkills, spelledOut),
    majorSpells: each(character.majorSpells, spelledOut),
    utilitySkills: each(character.utilitySkills, spelledOut),
    abilities: each(character.usableAbilities, ({ name, item }) => (item ? `${name} (from an item)` : name)),
    equipment,
    equipmentTraits: each(traitsOf(sheet), spelledOut),
    wounds: each(character.wounds, ({ points, severity }) => `${points} ${severity.toLowerCase()}`),
    waypoints: each(sheet?.waypoints, String),
    wealth: sheet?.wealth,
    belongings: sheet?.belongings,
    notes: sheet?.notes,
    warnings: character.warnings?.join('\n'),
  };
  return { sheet, ratings: attributes, facts };
}
