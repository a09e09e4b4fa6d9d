import { type FightSummary, type Game, identify, veil, withInputs } from '../../engine/index.js';
import { fightAnalytics } from './analytics/queries.js';
import { catalogue } from './catalogue/catalogue.js';
import { gauges } from './character/gauges.js';
import { hasOpenSheets } from './character/identity.js';
import { DicelessCharacter, viewCharacter } from './character/view.js';
import { commands } from './commands.js';
import { demo } from './demo.js';
import { type DicelessEvent, dicelessEvents } from './events.js';
import * as fight from './fight-inputs.js';
import { deadlinesIn } from './fight/deadline.js';
import type { Fight } from './fight/fight.js';
import { holdTo, pin, repair } from './fight/pins.js';
import { FightView, viewFight } from './fight/view.js';
import { followUp } from './follow-up.js';
import { foreseeable } from './foreseeable.js';
import { optionQueries } from './option-queries.js';
import { dicelessQueries } from './queries.js';
import * as sheet from './sheet-inputs.js';
import { sheetTextOperations } from './sheet-text/queries.js';
import * as skill from './skill-inputs.js';
import { solverOperations } from './solver/queries.js';
import * as spell from './spell-inputs.js';
import { type DicelessState, initialState } from './state.js';
import * as table from './table-inputs.js';

const summarise = ({ id, origin, phase, winner, fighters }: Fight): FightSummary => ({
  id,
  origin,
  isOver: phase === 'OVER',
  winner,
  fighters: fighters.map(({ character }) => character),
});

export const diceless: Game<DicelessState, DicelessEvent> = {
  id: 'DICELESS',
  version: 2,
  rollsDice: false,
  catalogue,
  initialState,
  commands: withInputs(commands, {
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
  }),
  houseRules: 'setHouseRules',
  character: DicelessCharacter,
  queries: [
    ...dicelessQueries,
    ...optionQueries,
    ...sheetTextOperations,
    ...[...fightAnalytics, ...solverOperations].map((query) => ({ ...query, topic: 'Analytics' })),
  ],
  demo,
  events: dicelessEvents,
  gauges,
  fights: {
    shape: FightView,
    all: (state) => state.fights,
    find(state, id) {
      const fight = state.fights.find(id);
      return fight && summarise(fight);
    },
    view(state, id, sight) {
      const fight = state.fights.find(id);
      return fight && viewFight(state, fight, sight);
    },
    open: (state) => state.openFights.toArray(),
    of: (state, character) => state.characters.find(character)?.fight ?? undefined,
    isSparring: (state, id) => state.fights.find(id)?.sparring ?? false,
    pin,
    repair,
    holdTo,
    deadlines: deadlinesIn,
  },
  clock: (state) => state.clock,
  followUp,
  foreseeable,
  cast: (state) => state.characters,
  identify,
  hasOpenSheets,
  veil,
  viewCharacter,
};
