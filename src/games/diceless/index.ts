import { type FightSummary, type Game, identify, veil } from '../../engine/index.js';
import { analyticsQueries } from './analytics/queries.js';
import { awaited } from './awaited.js';
import { catalogue } from './catalogue/catalogue.js';
import { gauges } from './character/gauges.js';
import { hasOpenSheets } from './character/sight.js';
import { DicelessCharacter, viewCharacter } from './character/view.js';
import { commands } from './commands.js';
import { demo } from './demo.js';
import { dicelessEvents } from './event-book.js';
import type { DicelessEvent } from './events.js';
import { declarationBehind } from './fight/declaration-behind.js';
import { type Fight, isStanding } from './fight/fight.js';
import { milestonesIn, playOn } from './fight/keep-story.js';
import { holdTo, isAside, nextPass, pin, repair } from './fight/pins.js';
import { deadlinesIn } from './fight/time-out.js';
import { FightView, viewFight } from './fight/view.js';
import { followUp } from './follow-up.js';
import { foreseeable } from './foreseeable.js';
import { growthBy } from './homebrew/growth.js';
import { homebrewQueries } from './homebrew/queries.js';
import { optionQueries, rehearsalPrompts } from './option-queries.js';
import { sheetTextQueries } from './sheet-text/queries.js';
import { solverQueries } from './solver/queries.js';
import { stateQueries } from './state-queries.js';
import { type DicelessState, initialState } from './state.js';
import { vocabulary } from './vocabulary.js';

const summarise = ({ id, origin, turn, phase, winner, sides, fighters }: Fight): FightSummary => ({
  id,
  origin,
  turn,
  lastTurnFought:
    phase === 'OVER' && sides.every((side) => fighters.some((one) => one.side === side && isStanding(one)))
      ? turn - 1
      : undefined,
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
  commands,
  houseRules: 'setHouseRules',
  character: DicelessCharacter,
  queries: [
    ...stateQueries,
    ...optionQueries,
    ...homebrewQueries,
    ...sheetTextQueries,
    ...[...analyticsQueries, ...solverQueries].map((query) => ({ ...query, topic: 'Analytics' })),
  ],
  demo,
  prompts: rehearsalPrompts,
  events: dicelessEvents,
  gauges,
  vocabulary,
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
    sideOf: (state, id, character) => state.fights.find(id)?.fighters.find((one) => one.character === character)?.side,
    declarationBehind,
    pin,
    repair,
    holdTo,
    deadlines: deadlinesIn,
    isAside,
    milestonesIn,
    pass: (state, fight) => nextPass(state, state.fights.get(fight)),
    playOn,
  },
  clock: (state) => state.clock,
  awaited,
  followUp,
  foreseeable,
  growthBy,
  isRetired: (state, id) => state.characters.get(id).retired,
  cast: (state) => state.characters,
  scenes: (state) => state.scenes,
  identify,
  hasOpenSheets,
  veil,
  viewCharacter,
};
