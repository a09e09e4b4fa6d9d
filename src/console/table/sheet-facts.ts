import type { Values } from '../forms/values.js';
import { spelledOut } from '../ui/words.js';
import type { SheetCharacter } from './sheet-query.js';

/** A sheet as it is read out. Whatever is secret or blank is left out by whoever shows it. */
export interface SheetFacts {
  readonly sheet: Values | null;
  readonly ratings?: Readonly<Record<string, number>> | null;
  readonly facts: Readonly<Record<string, string | number | null | undefined>>;
}

const each = <Item>(items: readonly Item[] | null | undefined, told: (item: Item) => string): string | undefined =>
  items?.map(told).join(', ');

const dotted = ({ name, dots }: { name: string; dots: number }): string => `${name} ${dots}`;

export function factsOf(character: SheetCharacter): SheetFacts {
  const { concept } = character;
  switch (character.__typename) {
    case 'DicelessCharacter': {
      const { sheet, attributes, combatRating, equipment } = character;
      const facts = {
        concept,
        combatRating,
        magicalPotential: sheet?.magicalPotential,
        combatSkills: each(character.combatSkills, spelledOut),
        majorSpells: each(character.majorSpells, spelledOut),
        utilitySkills: each(character.utilitySkills, spelledOut),
        equipment,
        wounds: each(character.wounds, ({ points, severity }) => `${points} ${severity.toLowerCase()}`),
        waypoints: each(sheet?.waypoints, String),
        wealth: sheet?.wealth,
        belongings: sheet?.belongings,
        notes: sheet?.notes,
        warnings: character.warnings?.join('\n'),
      };
      return { sheet, ratings: attributes, facts };
    }
    case 'SkillDieCharacter': {
      const { skillDie: sheet } = character;
      return {
        sheet,
        ratings: sheet?.skills,
        facts: { concept, expertise: each(sheet?.expertise, String), notes: sheet?.notes },
      };
    }
    case 'DicePoolCharacter': {
      const { dicePool: sheet } = character;
      return {
        sheet,
        facts: { concept, skills: each(sheet?.skills, ({ name, rank }) => `${name} ${rank}`), notes: sheet?.notes },
      };
    }
    case 'D10LarpCharacter': {
      const { larp: sheet, severedLimbs } = character;
      const facts = {
        concept,
        creature: sheet && spelledOut(sheet.creature),
        willpower: sheet?.willpower,
        skills: each(sheet?.skills, dotted),
        powers: each(sheet?.powers, dotted),
        weapons: each(sheet?.weapons, ({ name, damage }) => `${name} (${damage} damage)`),
        severedLimbs: severedLimbs || null,
        notes: sheet?.notes,
      };
      return { sheet, ratings: sheet?.attributes, facts };
    }
  }
}
