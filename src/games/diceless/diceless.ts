import { identify, veil } from '../../engine/characters/character.js';
import type { FightSummary, Ruleset } from '../../engine/game.js';
import { catalogue } from './catalogue/catalogue.js';
import { gauges } from './character/gauges.js';
import { hasOpenSheets } from './character/identity.js';
import { viewCharacter } from './character/view.js';
import { commands } from './commands.js';
import { type DicelessEvent, dicelessEvents } from './events.js';
import { deadlinesIn } from './fight/deadline.js';
import type { Fight } from './fight/fight.js';
import { holdTo, pin, repair } from './fight/pins.js';
import { viewFight } from './fight/view.js';
import { foreseeable } from './foreseeable.js';
import { settle } from './settle.js';
import { type DicelessState, initialState } from './state.js';

const summarise = ({ id, origin, phase, winner, fighters }: Fight): FightSummary => ({
  id,
  origin,
  isOver: phase === 'OVER',
  winner,
  fighters: fighters.map(({ character }) => character),
});

export const diceless: Ruleset<DicelessState, DicelessEvent> = {
  id: 'DICELESS',
  version: 2,
  rollsDice: false,
  catalogue,
  initialState,
  commands,
  events: dicelessEvents,
  gauges,
  fights: {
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
  settle,
  foreseeable,
  cast: (state) => state.characters,
  identify,
  hasOpenSheets,
  veil,
  viewCharacter,
};
