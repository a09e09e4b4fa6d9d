import { diceRuleset, type InputsOf } from '../../engine/dice/dice-ruleset.js';
import { basicHouseRules } from '../../engine/dice/state.js';
import { tableCommands } from '../../engine/dice/table-commands.js';
import { viewBasics } from '../../engine/dice/view.js';
import { Register } from '../../engine/register.js';
import { events, type SkillDieEvent } from './events.js';
import { opposedTest } from './opposed-test.js';
import { ruleTexts } from './rule-texts.js';
import { table, type HouseRules, type Sheet, type SkillDieState } from './sheet.js';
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
  commands,
  events,
  gauges: [],
  viewCharacter: (state, id, sight) => viewBasics('SKILL_DIE', state, id, sight),
});
