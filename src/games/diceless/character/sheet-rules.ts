import { counted, firstRepeated, spelledOut } from '../../../engine/index.js';
import { combatSkills } from '../combat-skills/index.js';
import type { Verdict } from '../command.js';
import { type Sheet, skillPointsOf } from './sheet.js';

interface Budget {
  readonly noun: string;
  readonly listed: readonly string[];
  readonly due: number;
  readonly setBy: string;
}

function budgetsOf(sheet: Sheet): Budget[] {
  return [
    {
      noun: 'combat skill',
      listed: sheet.combatSkills,
      due: sheet.combatRating,
      setBy: `Combat Rating ${sheet.combatRating}`,
    },
    {
      noun: 'major spell',
      listed: sheet.majorSpells,
      due: sheet.magicalPotential,
      setBy: `Magical Potential ${sheet.magicalPotential}`,
    },
    {
      noun: 'utility skill',
      listed: sheet.utilitySkills,
      due: skillPointsOf(sheet),
      setBy: 'That age, with that CR and MP,',
    },
  ];
}

function objectionToBudget({ kind, name }: Sheet, { noun, listed, due, setBy }: Budget): Verdict {
  const repeated = firstRepeated(listed);
  if (repeated) return { rule: 'sheet.budgets', message: `${name}'s sheet lists ${spelledOut(repeated)} twice.` };
  if (kind === 'NPC' || listed.length <= due) return undefined;
  return {
    rule: 'sheet.budgets',
    message: `${setBy} allows ${counted(due, noun)}, and ${name}'s sheet lists ${listed.length}.`,
  };
}

export function objectionToSheet(sheet: Sheet): Verdict {
  if (sheet.shield && sheet.weapon.twoHanded) {
    return { rule: 'sheet.equipment', message: `${sheet.name} can't carry both a shield and a two-handed weapon.` };
  }
  if (sheet.kind === 'PC' && sheet.attackDamage !== 1) {
    return { rule: 'sheet.budgets', message: "A player character's attack deals 1 damage." };
  }
  for (const skill of sheet.combatSkills.map((name) => combatSkills[name])) {
    const unmet = skill.requires.find((requirement) => !requirement.isMet(sheet));
    if (unmet) return { rule: skill.rule, message: `${skill.name} needs ${unmet.text}.` };
  }
  return budgetsOf(sheet)
    .map((budget) => objectionToBudget(sheet, budget))
    .find(Boolean);
}

export function warningsOn(sheet: Sheet): string[] {
  if (sheet.kind === 'NPC') return [];
  return budgetsOf(sheet)
    .filter(({ listed, due }) => listed.length < due)
    .map(({ noun, listed, due }) => `${sheet.name} is due ${counted(due - listed.length, `more ${noun}`)}.`);
}
