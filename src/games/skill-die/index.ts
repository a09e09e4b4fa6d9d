import { buildGame } from '../../engine/index.js';
import { events } from './events.js';
import { skillDieOdds } from './odds.js';
import { opposedTest } from './opposed-test.js';
import { ruleTexts } from './rule-texts.js';
import { objectionTo, shownHouseRules, shownSheet, SkillDieHouseRulesInput, SkillDieSheetInput } from './sheet.js';
import { simpleTest, trivialTest, useExpertise } from './simple-test.js';

export const skillDie = buildGame({
  id: 'SKILL_DIE',
  name: 'skill die',
  version: 1,
  rollsDice: true,
  rules: ruleTexts,
  sheet: SkillDieSheetInput,
  shownSheet,
  objectionTo,
  houseRules: SkillDieHouseRulesInput,
  shownHouseRules,
  play: null,
  events,
  commands: {
    skillDieTest: simpleTest,
    skillDieOpposedTest: opposedTest,
    skillDieTrivialTest: trivialTest,
    skillDieUseExpertise: useExpertise,
  },
  queries: [skillDieOdds],
});
