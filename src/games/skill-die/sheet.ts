import type { z } from 'zod';
import {
  choice,
  counted,
  type DiceState,
  houseRuleFields,
  listOf,
  type Objection,
  objectionToRepeats,
  shape,
  SHEET_IS_SECRET,
  sheetFields,
  type SheetRules,
  spelledOut,
  text,
  viewFields,
  whole,
} from '../../engine/index.js';
import { dice, Die } from './die.js';

export const Skill = choice('SkillDieSkill', 'One of the seven skills.', [
  'FORTITUDE',
  'AGILITY',
  'PERCEPTION',
  'DEXTERITY',
  'INTELLIGENCE',
  'SOCIABILITY',
  'KNOWLEDGE',
]);
export type Skill = z.infer<typeof Skill>;

const Skills = shape('SkillDieSkills', 'The ratings of the seven skills.', {
  fortitude: whole('Strength and constitution.'),
  agility: whole('Reflexes and coordination of the body.'),
  perception: whole('Awareness by the senses.'),
  dexterity: whole('Nimbleness of hand and eye.'),
  intelligence: whole('Reasoning.'),
  sociability: whole('Getting on with people.'),
  knowledge: whole('General learning. Each point gives one area of expertise.'),
});
export type Skills = z.infer<typeof Skills>;

const FIELDS: { readonly [Name in Skill]: Lowercase<Name> } = {
  FORTITUDE: 'fortitude',
  AGILITY: 'agility',
  PERCEPTION: 'perception',
  DEXTERITY: 'dexterity',
  INTELLIGENCE: 'intelligence',
  SOCIABILITY: 'sociability',
  KNOWLEDGE: 'knowledge',
};

export const Sheet = shape('SkillDieSheet', 'A sheet of the skill die game.', {
  ...sheetFields,
  skills: Skills,
  expertise: listOf(text('An area.'), 'The areas in which the character is an expert.'),
});
export type Sheet = z.infer<typeof Sheet>;

export const ratingOf = ({ skills }: Sheet, skill: Skill): number => skills[FIELDS[skill]];

export const HouseRules = shape('SkillDieHouseRules', 'The house rules of a skill die campaign.', {
  ...houseRuleFields,
  die: Die,
});
export type HouseRules = z.infer<typeof HouseRules>;

export type SkillDieState = DiceState<Sheet, HouseRules, null>;

export const SkillDieCharacter = shape('SkillDieCharacter', 'A character of the skill die game.', {
  ...viewFields,
  sheet: Sheet.describe(SHEET_IS_SECRET).nullable(),
});

function objectionTo(sheet: Sheet, { die }: HouseRules): Objection | undefined {
  const { name, skills, expertise } = sheet;
  const { bestSkill, name: dieName } = dice[die];
  const tooHigh = Skill.options.find((skill) => ratingOf(sheet, skill) > bestSkill);
  if (tooHigh) {
    const rated = `${name} has ${spelledOut(tooHigh)} ${ratingOf(sheet, tooHigh)}`;
    return { rule: 'skill-die.die', message: `${rated}, and with the ${dieName} a skill is at most ${bestSkill}.` };
  }
  if (expertise.length > skills.knowledge) {
    const listed = counted(expertise.length, 'area of expertise', 'areas of expertise');
    return { rule: 'skill-die.expertise', message: `${name} lists ${listed}, with Knowledge ${skills.knowledge}.` };
  }
  return objectionToRepeats('area of expertise', expertise);
}

export const table: SheetRules<'SkillDie', Sheet, HouseRules> = {
  prefix: 'SkillDie',
  sheet: Sheet,
  sheetChanges: shape('SkillDieSheetChanges', 'The fields of a sheet that were set.', Sheet.partial().shape),
  houseRuleChanges: shape('SkillDieHouseRuleChanges', 'The house rules that were set.', HouseRules.partial().shape),
  objectionTo,
};
