import type { z } from 'zod';
import {
  type BasicSheet,
  choice,
  Choice,
  counted,
  type GameState,
  Input,
  listOf,
  Nested,
  type Objection,
  objectionToRepeats,
  shape,
  spelledOut,
  Text,
  text,
  upTo,
  Whole,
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

export const ratings = { min: 0, max: 6 } as const;

@Input('The seven skills, each from 0 to 6, or to 4 with the d6.')
class SkillDieSkillsInput {
  @Whole('Strength and constitution.', ratings) fortitude!: number;
  @Whole('Reflexes and coordination of the body.', ratings) agility!: number;
  @Whole('Awareness by the senses.', ratings) perception!: number;
  @Whole('Nimbleness of hand and eye.', ratings) dexterity!: number;
  @Whole('Reasoning.', ratings) intelligence!: number;
  @Whole('Getting on with people.', ratings) sociability!: number;
  @Whole('General learning.', ratings) knowledge!: number;
}

export class SkillDieSheetInput {
  @Nested(SkillDieSkillsInput, 'The seven skills.') skills!: SkillDieSkillsInput;
  @Text('Areas of expertise, up to one for each point of Knowledge.', upTo(100)) expertise!: readonly string[];
}

export type Sheet = BasicSheet & SkillDieSheetInput;

const Skills = shape('SkillDieSkills', 'The ratings of the seven skills.', {
  fortitude: whole('Strength and constitution.'),
  agility: whole('Reflexes and coordination of the body.'),
  perception: whole('Awareness by the senses.'),
  dexterity: whole('Nimbleness of hand and eye.'),
  intelligence: whole('Reasoning.'),
  sociability: whole('Getting on with people.'),
  knowledge: whole('General learning. Each point gives one area of expertise.'),
});

const FIELDS: { readonly [Name in Skill]: Lowercase<Name> } = {
  FORTITUDE: 'fortitude',
  AGILITY: 'agility',
  PERCEPTION: 'perception',
  DEXTERITY: 'dexterity',
  INTELLIGENCE: 'intelligence',
  SOCIABILITY: 'sociability',
  KNOWLEDGE: 'knowledge',
};

/** The sheet as it is shown. */
export const shownSheet = {
  skills: Skills,
  expertise: listOf(text('An area.'), 'The areas in which the character is an expert.'),
};

export const ratingOf = ({ skills }: Sheet, skill: Skill): number => skills[FIELDS[skill]];

export class SkillDieHouseRulesInput {
  @Choice(Die, 'In the skill die game: which die is rolled. The d6 needs every skill to be 4 or less.', {
    default: 'SYMBOL',
  })
  die!: Die;
}

export const shownHouseRules = { die: Die };

export type SkillDieState = GameState<SkillDieSheetInput, null, SkillDieHouseRulesInput>;

export function objectionTo(sheet: Sheet, { die }: SkillDieHouseRulesInput): Objection | undefined {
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
