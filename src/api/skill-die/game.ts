import { HouseRules, SkillDieCharacter } from '../../rules/skill-die/sheet.js';
import { skillDie, type SkillDieInputs } from '../../rules/skill-die/skill-die.js';
import { houseRulesQuery } from '../dice/queries.js';
import type { CommandInputs, Game } from '../game.js';
import * as inputs from './inputs.js';
import { skillDieOdds } from './odds.js';

const commands: CommandInputs<SkillDieInputs> = {
  createSkillDieCharacter: inputs.CreateSkillDieCharacterInput,
  skillDieEditSheet: inputs.SkillDieEditSheetInput,
  skillDieRevealCharacter: inputs.SkillDieRevealCharacterInput,
  skillDieSetHouseRules: inputs.SkillDieSetHouseRulesInput,
  skillDieTest: inputs.SkillDieTestInput,
  skillDieOpposedTest: inputs.SkillDieOpposedTestInput,
  skillDieTrivialTest: inputs.SkillDieTrivialTestInput,
  skillDieUseExpertise: inputs.SkillDieUseExpertiseInput,
};

export const skillDieGame: Game = {
  ruleset: skillDie,
  character: SkillDieCharacter,
  commands,
  houseRules: 'skillDieSetHouseRules',
  operations: [
    skillDieOdds,
    houseRulesQuery(skillDie, { name: 'skillDieHouseRules', route: 'GET /skill-die/house-rules', output: HouseRules }),
  ],
};
