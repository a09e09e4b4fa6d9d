import { editedSheet, newSheet } from '../../forms/layouts.js';
import type { GameForms } from '../../session/game.js';

const CHALLENGES = ['d10LarpStaticChallenge', 'd10LarpOpposedChallenge', 'd10LarpContestedChallenge'];
const POOL = ['character', 'attribute', 'skill'];

export const forms: GameForms = {
  onTable: [...CHALLENGES, 'd10LarpBeginRound', 'd10LarpAdjudicate'],
  onSheet: [...CHALLENGES, 'd10LarpAdjudicate'],
  houseRules: { retestsWait: true, defendersChoose: true },
  spellings: { d10LarpAdjudicate: 'Make a ruling' },
  layouts: {
    CreateD10LarpCharacterInput: newSheet('attributes', 'creature', 'willpower', 'skills', 'powers', 'weapons'),
    D10LarpEditSheetInput: editedSheet('attributes'),
    D10LarpAttributesInput: { first: ['physical', 'social', 'mental'] },
    D10LarpStaticChallengeInput: { first: [...POOL, 'target', 'bonus'] },
    D10LarpAttackInput: { first: [...POOL, 'weapon'] },
    D10LarpDefenseInput: { first: POOL },
    D10LarpRetestInput: { first: ['character', 'cause'] },
    D10LarpAdjudicateInput: { first: ['character', 'reason', 'damage', 'aggravatedDamage', 'willpower'] },
  },
};
