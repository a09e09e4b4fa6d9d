import { gmOnly, requireControl } from '../../../engine/index.js';
import { theLiving } from '../character/fates.js';
import { restoreSanity } from '../character/sanity.js';
import { heal, newestFirst } from '../character/wounds.js';
import { type DicelessCommand, refuse } from '../command.js';
import { DAY, HOUR, untilDawn } from './clock.js';
import { passTime } from './pass-time.js';

const RESTORES_SANITY = 4 * HOUR;
const A_NIGHT = 8 * HOUR;

export interface Rest {
  readonly characters: readonly string[];
  readonly hours?: number;
  readonly overnight?: boolean;
}

export const rest: DicelessCommand<Rest> = {
  movesClock: true,
  characters: ({ characters }) => characters,
  authorize(state, { characters }, actor) {
    for (const character of characters) requireControl(actor, state.characters.get(character).sheet);
  },
  refusesOpenly: true,
  isReadable: () => true,
  decide(draft, { characters, hours = 0, overnight }) {
    const fighter = theLiving(draft.state, characters).find(({ fight }) => fight !== null);
    if (fighter) refuse('clock.rest', `${fighter.sheet.name} can't rest in a fight.`);
    const minutes = overnight ? Math.max(A_NIGHT, untilDawn(draft.state.clock)) : Math.round(hours * HOUR);
    if (minutes < 1) refuse('clock.rest', 'A rest lasts a minute at least.');

    for (const character of characters) draft.emit({ type: 'CharacterRested', rule: 'clock.rest', character, minutes });
    passTime(draft, minutes);
    for (const id of characters) {
      const bruises = newestFirst(draft.state.characters.get(id), ['BLUNT']);
      if (minutes >= RESTORES_SANITY) restoreSanity(draft, id, 'clock.rest');
      if (minutes >= A_NIGHT) heal(draft, id, bruises, { rule: 'clock.rest', remedy: 'REST' });
    }
  },
};

export interface Span {
  readonly days: number;
  readonly hours: number;
  readonly minutes: number;
}

export const advanceTime: DicelessCommand<Span> = {
  movesClock: true,
  characters: () => [],
  authorize: gmOnly('move the clock'),
  refusesOpenly: true,
  isReadable: () => true,
  decide(draft, { days, hours, minutes }) {
    const span = days * DAY + hours * HOUR + minutes;
    if (span < 1) refuse('clock.time', 'Say how many days, hours or minutes pass.');
    passTime(draft, span);
  },
};
