import { editedSheet, newSheet } from '../../forms/layouts.js';
import type { GameForms } from '../../session/game.js';

const CHECKS = ['dicePoolCheck', 'dicePoolResistedCheck', 'dicePoolProlongedCheck', 'dicePoolTrivialAction'];

export const forms: GameForms = {
  onTable: CHECKS,
  onSheet: CHECKS,
  layouts: {
    CreateDicePoolCharacterInput: newSheet('skills'),
    DicePoolEditSheetInput: editedSheet('skills'),
    DicePoolCheckInput: { first: ['character', 'skill', 'modifiers'] },
    DicePoolResistedCheckInput: { first: ['character', 'skill', 'opponent', 'opponentSkill'] },
    DicePoolProlongedCheckInput: { first: ['character', 'skill', 'checks', 'needs', 'atOnce'] },
    DicePoolContinueProlongedCheckInput: { first: ['character', 'modifiers'] },
  },
};
