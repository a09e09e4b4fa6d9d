import type { FightSummary, Ruleset } from '../ruleset.js';
import { catalogue } from './catalogue/catalogue.js';
import { gauges } from './character/gauges.js';
import { viewCharacter } from './character/view.js';
import { commands } from './commands.js';
import { dicelessEvents, type DicelessEvent } from './events.js';
import { deadlinesIn } from './fight/deadline.js';
import type { Fight } from './fight/fight.js';
import { holdTo, pin, repair } from './fight/pins.js';
import { viewFight } from './fight/view.js';
import { settle } from './settle.js';
import { initialState, type DicelessState } from './state.js';

const summarise = ({ id, origin, phase, winner, fighters }: Fight): FightSummary => ({
  id,
  origin,
  isOver: phase === 'OVER',
  winner,
  fighters: fighters.map(({ character }) => character),
});

/** How a fight goes on after a move depends on other people's secrets, so a player's dry run stops at the move. */
function foreseeable(events: readonly DicelessEvent[]): readonly DicelessEvent[] {
  const [first] = events;
  if (first?.type === 'Declared') return events.filter(({ type }) => type === 'Declared');
  if (first && 'fight' in first) return [first];
  const firstTurn = events.findIndex(({ type }) => type === 'TurnBegan');
  return firstTurn < 0 ? events : events.slice(0, firstTurn);
}

export const diceless: Ruleset<DicelessState, DicelessEvent> = {
  id: 'DICELESS',
  version: 1,
  rollsDice: false,
  catalogue,
  initialState,
  commands,
  events: dicelessEvents,
  gauges,
  fights: {
    all: (state) => [...state.fights].map(summarise),
    find(state, id) {
      const fight = state.fights.find(id);
      return fight && summarise(fight);
    },
    view(state, id, sight) {
      const fight = state.fights.find(id);
      return fight && viewFight(state, fight, sight);
    },
    open: (state) => state.openFights.toArray(),
    pin,
    repair,
    holdTo,
    deadlines: deadlinesIn,
  },
  settle,
  foreseeable,
  cast: (state) => state.characters,
  identify(state, id) {
    const character = state.characters.find(id);
    if (!character) return undefined;
    const { name, kind, owner } = character.sheet;
    return { origin: character.origin, name, kind, owner, hidden: character.hidden };
  },
  hasOpenSheets: (state) => state.houseRules.openSheets,
  viewCharacter,
};
