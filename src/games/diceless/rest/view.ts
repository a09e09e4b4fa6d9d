import type { z } from 'zod';
import { decimal, shape, whole } from '../../../engine/index.js';
import type { DicelessState } from '../state.js';
import { DAY, dayOf, HOUR } from './clock.js';

export const ClockView = shape(
  'Clock',
  'The time in the game, which starts at dawn of day 1 and moves only by command.',
  {
    day: whole('The day. Each begins at dawn.'),
    hours: whole('Whole hours since dawn.'),
    minutes: whole('Minutes beyond those.'),
    totalMinutes: decimal('Minutes since dawn of day 1.'),
  },
);

export function viewClock({ clock }: DicelessState): z.infer<typeof ClockView> {
  return { day: dayOf(clock), hours: Math.floor((clock % DAY) / HOUR), minutes: clock % HOUR, totalMinutes: clock };
}
