import { editedSheet, newSheet } from '../../forms/layouts.js';
import type { GameForms } from '../../session/game.js';

export const CHALLENGES = [
  'd10LarpStaticChallenge',
  'd10LarpPutChallenge',
  'd10LarpOpposedChallenge',
  'd10LarpConsent',
  'd10LarpContestedChallenge',
];
const POOL = ['character', 'attribute', 'skill'];

export const forms: GameForms = {
  onTable: [...CHALLENGES, 'd10LarpBeginRound', 'd10LarpEndRounds', 'd10LarpAdjudicate'],
  onSheet: ['d10LarpAdjudicate'],
  houseRules: { retestsWait: true, defendersChoose: true },
  titles: {
    d10LarpAdjudicate: 'Make a ruling',
    d10LarpPutChallenge: 'Challenge someone',
    d10LarpConsent: 'Offer a contest',
    d10LarpBeginRound: 'Begin a round',
    d10LarpEndRounds: 'End the rounds',
    d10LarpAnswerQuestion: 'Settle a question',
  },
  layouts: {
    CreateD10LarpCharacterInput: newSheet(
      'attributes',
      'creature',
      'willpower',
      'potence',
      'celerity',
      'skills',
      'powers',
      'weapons',
    ),
    D10LarpEditSheetInput: editedSheet('attributes'),
    D10LarpAttributesInput: { first: ['physical', 'social', 'mental'] },
    D10LarpStaticChallengeInput: { first: [...POOL, 'target', 'bonus'] },
    D10LarpAttackInput: { first: [...POOL, 'weapon'] },
    D10LarpDefenseInput: { first: POOL },
    D10LarpPutChallengeInput: { first: ['character', 'opponent', 'attribute', 'skill', 'weapon', 'calledShot'] },
    D10LarpDefendInput: { first: POOL },
    D10LarpConsentInput: { first: ['character', 'opponent', 'attribute', 'skill', 'weapon', 'calledShot'] },
    D10LarpRetestInput: { first: ['character', 'cause'] },
    D10LarpAdjudicateInput: { first: ['character', 'reason', 'damage', 'aggravatedDamage', 'willpower'] },
  },
};
