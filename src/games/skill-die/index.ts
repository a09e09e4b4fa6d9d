import {
  basicHouseRules,
  diceRuleset,
  houseRulesQuery,
  type InputsOf,
  Register,
  tableCommands,
  viewBasics,
  withInputs,
} from '../../engine/index.js';
import { events, type SkillDieEvent } from './events.js';
import * as input from './inputs.js';
import { skillDieOdds } from './odds.js';
import { opposedTest } from './opposed-test.js';
import { ruleTexts } from './rule-texts.js';
import { HouseRules, type Sheet, SkillDieCharacter, type SkillDieState, table } from './sheet.js';
import { test, trivialTest, useExpertise } from './simple-test.js';

const shared = tableCommands<'SkillDie', Sheet, HouseRules, null>(table);

const commands = {
  createSkillDieCharacter: shared.createCharacter,
  skillDieEditSheet: shared.editSheet,
  skillDieRevealCharacter: shared.revealCharacter,
  skillDieSetHouseRules: shared.setHouseRules,
  skillDieTest: test,
  skillDieOpposedTest: opposedTest,
  skillDieTrivialTest: trivialTest,
  skillDieUseExpertise: useExpertise,
};

export type SkillDieInputs = InputsOf<typeof commands>;

export const skillDie = diceRuleset<SkillDieState, SkillDieEvent>(ruleTexts, {
  id: 'SKILL_DIE',
  version: 1,
  initialState: { characters: Register.empty(), houseRules: { ...basicHouseRules, die: 'SYMBOL' }, play: null },
  commands: withInputs(commands, {
    createSkillDieCharacter: input.CreateSkillDieCharacterInput,
    skillDieEditSheet: input.SkillDieEditSheetInput,
    skillDieRevealCharacter: input.SkillDieRevealCharacterInput,
    skillDieSetHouseRules: input.SkillDieSetHouseRulesInput,
    skillDieTest: input.SkillDieTestInput,
    skillDieOpposedTest: input.SkillDieOpposedTestInput,
    skillDieTrivialTest: input.SkillDieTrivialTestInput,
    skillDieUseExpertise: input.SkillDieUseExpertiseInput,
  }),
  houseRules: 'skillDieSetHouseRules',
  character: SkillDieCharacter,
  queries: [
    skillDieOdds,
    houseRulesQuery<SkillDieState>('SKILL_DIE', {
      name: 'skillDieHouseRules',
      route: 'GET /skill-die/house-rules',
      output: HouseRules,
    }),
  ],
  events,
  gauges: [],
  viewCharacter: (state, id, sight) => viewBasics('SKILL_DIE', state, id, sight),
});
