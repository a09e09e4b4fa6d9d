import { DicelessCharacter } from './character/view.js';
import type { DicelessInputs } from './commands.js';
import { diceless } from './diceless.js';
import { FightView } from './fight/view.js';
import type { CommandInputs, Game } from '../../api/game.js';
import * as fight from './fight-inputs.js';
import { optionQueries } from './option-queries.js';
import { dicelessQueries } from './queries.js';
import * as sheet from './sheet-inputs.js';
import { sheetTextOperations } from './sheet-text/queries.js';
import * as skill from './skill-inputs.js';
import * as spell from './spell-inputs.js';
import * as table from './table-inputs.js';

const commands: CommandInputs<DicelessInputs> = {
  createDicelessCharacter: sheet.CreateDicelessCharacterInput,
  createGoons: sheet.CreateGoonsInput,
  editSheet: sheet.EditSheetInput,
  revealCharacter: sheet.RevealCharacterInput,
  consent: sheet.ConsentInput,
  recordDeath: sheet.RecordDeathInput,
  loseSanity: sheet.LoseSanityInput,
  startFight: fight.StartFightInput,
  joinFight: fight.JoinFightInput,
  declare: fight.DeclareInput,
  declareMany: fight.DeclareManyInput,
  react: fight.ReactInput,
  setStandingAnswer: fight.SetStandingAnswerInput,
  offerTruce: fight.OfferTruceInput,
  forfeit: fight.ForfeitInput,
  endFight: fight.EndFightInput,
  setDeadline: fight.SetDeadlineInput,
  timeOut: fight.TimeOutInput,
  challenge: fight.ChallengeInput,
  acceptChallenge: fight.AcceptChallengeInput,
  declineChallenge: fight.DeclineChallengeInput,
  castSpell: spell.CastSpellInput,
  memoriseSpell: spell.MemoriseSpellInput,
  hintAtMagic: spell.HintAtMagicInput,
  enchant: spell.EnchantInput,
  setEffectBearers: spell.SetEffectBearersInput,
  dismissEffect: spell.DismissEffectInput,
  useSkill: skill.UseSkillInput,
  proposeSkill: skill.ProposeSkillInput,
  answerProposal: skill.AnswerProposalInput,
  testAttribute: skill.TestAttributeInput,
  testResistance: skill.TestResistanceInput,
  rest: table.RestInput,
  advanceTime: table.AdvanceTimeInput,
  adjudicate: table.AdjudicateInput,
  answerQuestion: table.AnswerQuestionInput,
  setHouseRules: table.SetHouseRulesInput,
};

export const dicelessGame: Game = {
  ruleset: diceless,
  character: DicelessCharacter,
  fight: FightView,
  commands,
  houseRules: 'setHouseRules',
  operations: [...dicelessQueries, ...optionQueries, ...sheetTextOperations],
};
