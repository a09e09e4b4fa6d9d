import { consent } from './character/consent.js';
import { createDicelessCharacter, createGoons } from './character/create-character.js';
import { editSheet } from './character/edit-sheet.js';
import { loseSanity, recordDeath, revealCharacter } from './character/fates.js';
import type { DicelessCommand } from './command.js';
import { acceptChallenge, challenge, declineChallenge } from './duels/commands.js';
import { dismissEffect, enchant, setEffectBearers } from './effects/commands.js';
import { setDeadline, timeOut } from './fight/deadline.js';
import { declare, declareMany } from './fight/declare.js';
import { endFight, forfeit, offerTruce } from './fight/end-fight.js';
import { react, setStandingAnswer } from './fight/react.js';
import { joinFight, startFight } from './fight/start-fight.js';
import { advanceTime, rest } from './rest/commands.js';
import { adjudicate } from './rulings/adjudicate.js';
import { setHouseRules } from './rulings/house-rules.js';
import { answerQuestion } from './rulings/questions.js';
import { castSpell, hintAtMagic } from './spells/cast-spell.js';
import { memoriseSpell } from './spells/memorise.js';
import { testAttribute, testResistance } from './utility-skills/attribute-tests.js';
import { answerProposal, proposeSkill } from './utility-skills/proposals.js';
import { useSkill } from './utility-skills/use-skill.js';

const byName = {
  createDicelessCharacter,
  createGoons,
  editSheet,
  revealCharacter,
  consent,
  recordDeath,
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
  rest,
  advanceTime,
  adjudicate,
  answerQuestion,
  setHouseRules,
};

/** Each command's input, by the command's name. */
export type DicelessInputs = { [Name in keyof typeof byName]: Parameters<(typeof byName)[Name]['decide']>[1] };

export const commands: Readonly<Record<keyof DicelessInputs, DicelessCommand>> = byName;
