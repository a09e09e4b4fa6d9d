import { Decimal, Flag, Id, Input, ofCharacters, optional, requireControl, trimList } from '../../../engine/index.js';
import { isAlive, theLiving } from '../character/living.js';
import { type DicelessCommand, refuse } from '../command.js';
import { fightOf } from '../fight/lookups.js';
import type { DicelessState } from '../state.js';
import { HOUR, untilDawn } from './clock.js';
import { passTime } from './pass-time.js';
import { A_NIGHT, breakOffRest, refresh } from './resting.js';

@Input<RestInput>(
  'Rests characters together, and moves the clock once for everyone. When the GM keeps the time, it only begins their rest.',
  {
    check: ({ hours, overnight = false }) =>
      overnight === (hours === undefined)
        ? undefined
        : { field: 'hours', message: 'A rest has either `hours`, or `overnight`.' },
  },
)
export class RestInput {
  @Id('Who rests.', ofCharacters) characters!: readonly string[];
  @Decimal('For how long. Four restore Sanity, and eight heal blunt wounds.', { optional: true, min: 0 })
  hours?: number;
  @Flag('Until the next dawn, and at least eight hours.', optional) overnight?: boolean;
}

const restMovesClock = ({ houseRules }: DicelessState): boolean => houseRules.timekeeping === 'ANYONE';

export const rest: DicelessCommand<RestInput> = {
  input: RestInput,
  movesClock: restMovesClock,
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

    if (!restMovesClock(draft.state)) {
      for (const character of characters) draft.emit({ type: 'RestBegan', rule: 'clock.rest', character, minutes });
      return;
    }
    for (const character of characters) {
      breakOffRest(draft, character);
      draft.emit({ type: 'CharacterRested', rule: 'clock.rest', character, minutes });
    }
    passTime(draft, minutes);
    for (const character of characters) refresh(draft, character, minutes);
  },
  trim: trimList('characters', (state: DicelessState, id) => isAlive(state, id) && !fightOf(state, id)),
};
