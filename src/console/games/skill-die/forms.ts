import { editedSheet, newSheet } from '../../forms/layouts.js';
import type { GameForms } from '../../session/game.js';

const TESTS = ['skillDieTest', 'skillDieOpposedTest', 'skillDieTrivialTest', 'skillDieUseExpertise'];

export const forms: GameForms = {
  onTable: TESTS,
  onSheet: TESTS,
  layouts: {
    CreateSkillDieCharacterInput: newSheet('skills', 'expertise'),
    SkillDieEditSheetInput: editedSheet('skills', 'expertise'),
    SkillDieTestInput: { first: ['character', 'skill', 'difficulty'] },
    SkillDieOpposedTestInput: { first: ['character', 'skill', 'opponent', 'opponentSkill'] },
  },
};
