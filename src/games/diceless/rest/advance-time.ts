import { gmOnly, Input, Whole } from '../../../engine/index.js';
import { type DicelessCommand, refuse } from '../command.js';
import { DAY, HOUR } from './clock.js';
import { passTime } from './pass-time.js';

const aCount = { min: 0, default: 0 } as const;

@Input('Moves the game clock, with all that time brings. For GMs only.')
export class AdvanceTimeInput {
  @Whole('Days.', aCount) days!: number;
  @Whole('Hours.', aCount) hours!: number;
  @Whole('Minutes.', aCount) minutes!: number;
}

export const advanceTime: DicelessCommand<AdvanceTimeInput> = {
  input: AdvanceTimeInput,
  movesClock: () => true,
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
