import { narrate } from '../../engine/index.js';
import { consent } from './character/consent.js';
import { createDicelessCharacter } from './character/create-character.js';
import { createGoons } from './character/create-goons.js';
import { editSheet } from './character/edit-sheet.js';
import { loseSanity } from './character/lose-sanity.js';
import { prolongWound } from './character/prolong-wound.js';
import { recordDeath } from './character/record-death.js';
import { retireCharacter } from './character/retire-character.js';
import { revealCharacter } from './character/reveal-character.js';
import type { DicelessCommand } from './command.js';
import { acceptChallenge } from './duels/accept-challenge.js';
import { challenge } from './duels/challenge.js';
import { declineChallenge } from './duels/decline-challenge.js';
import { dismissEffect } from './effects/dismiss-effect.js';
import { enchant } from './effects/enchant.js';
import { setEffectBearers } from './effects/set-effect-bearers.js';
import { declareMany } from './fight/declare-many.js';
import { declare } from './fight/declare.js';
import { endFight } from './fight/end-fight.js';
import { forfeit } from './fight/forfeit.js';
import { joinFight } from './fight/join-fight.js';
import { offerTruce } from './fight/offer-truce.js';
import { react } from './fight/react.js';
import { setDeadline } from './fight/set-deadline.js';
import { setStandingAnswer } from './fight/set-standing-answer.js';
import { startFight } from './fight/start-fight.js';
import { timeOut } from './fight/time-out.js';
import { applyCondition } from './homebrew/apply-condition.js';
import { defineAbility } from './homebrew/define-ability.js';
import { defineCondition } from './homebrew/define-condition.js';
import { defineItem } from './homebrew/define-item.js';
import { moveItem } from './homebrew/move-item.js';
import { removeCondition } from './homebrew/remove-condition.js';
import { useAbility } from './homebrew/use-ability.js';
import { advanceTime } from './rest/advance-time.js';
import { rest } from './rest/rest.js';
import { adjudicate } from './rulings/adjudicate.js';
import { answerQuestion } from './rulings/answer-question.js';
import { setHouseRules } from './rulings/set-house-rules.js';
import { castSpell } from './spells/cast-spell.js';
import { hintAtMagic } from './spells/hint-at-magic.js';
import { memoriseSpell } from './spells/memorise-spell.js';
import type { DicelessState } from './state.js';
import { answerProposal } from './utility-skills/answer-proposal.js';
import { proposeSkill } from './utility-skills/propose-skill.js';
import { testAttribute } from './utility-skills/test-attribute.js';
import { testResistance } from './utility-skills/test-resistance.js';
import { useSkill } from './utility-skills/use-skill.js';

const byName = {
  createDicelessCharacter,
  createGoons,
  editSheet,
  revealCharacter,
  retireCharacter,
  consent,
  recordDeath,
  prolongWound,
  loseSanity,
  startFight,
  joinFight,
  declare,
  declareMany,
  react,
  setStandingAnswer,
  offerTruce,
  forfeit,
  endFight,
  setDeadline,
  timeOut,
  challenge,
  acceptChallenge,
  declineChallenge,
  castSpell,
  memoriseSpell,
  hintAtMagic,
  enchant,
  setEffectBearers,
  dismissEffect,
  useSkill,
  proposeSkill,
  answerProposal,
  testAttribute,
  testResistance,
  defineAbility,
  defineCondition,
  defineItem,
  useAbility,
  applyCondition,
  removeCondition,
  moveItem,
  rest,
  advanceTime,
  adjudicate,
  answerQuestion,
  setHouseRules,
  narrate: narrate<DicelessState>(),
};

/** Each command's input, by the command's name. */
export type DicelessInputs = { [Name in keyof typeof byName]: Parameters<(typeof byName)[Name]['decide']>[1] };

export const commands: Readonly<Record<keyof DicelessInputs, DicelessCommand>> = byName;
