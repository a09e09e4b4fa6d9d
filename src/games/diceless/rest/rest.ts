import { Decimal, Flag, Id, Input, ofCharacters, optional, requireControl, trimList } from '../../../engine/index.js';
import { isAlive, theLiving } from '../character/living.js';
import { restoreSanity } from '../character/sanity.js';
import { heal, newestFirst } from '../character/wounds.js';
import { type DicelessCommand, refuse } from '../command.js';
import { fightOf } from '../fight/lookups.js';
import type { DicelessState } from '../state.js';
import { HOUR, untilDawn } from './clock.js';
import { passTime } from './pass-time.js';

@Input<RestInput>('Rests characters together, and moves the clock once for everyone.', {
  check: ({ hours, overnight = false }) =>
    overnight === (hours === undefined)
      ? undefined
      : { field: 'hours', message: 'A rest has either `hours`, or `overnight`.' },
})
export class RestInput {
  @Id('Who rests.', ofCharacters) characters!: readonly string[];
  @Decimal('For how long. Four restore Sanity, and eight heal blunt wounds.', { optional: true, min: 0 })
  hours?: number;
  @Flag('Until the next dawn, and at least eight hours.', optional) overnight?: boolean;
}

const RESTORES_SANITY = 4 * HOUR;
const A_NIGHT = 8 * HOUR;

export const rest: DicelessCommand<RestInput> = {
  input: RestInput,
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
  trim: trimList('characters', (state: DicelessState, id) => isAlive(state, id) && !fightOf(state, id)),
};
