import { HouseRules, SkillDieCharacter } from './sheet.js';
import { skillDie, type SkillDieInputs } from './skill-die.js';
import { houseRulesQuery } from '../../engine/dice/queries.js';
import type { CommandInputs, Game } from '../../api/game.js';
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
