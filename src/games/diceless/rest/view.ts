import type { z } from 'zod';
import { decimal, picked, shape, whole } from '../../../engine/index.js';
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

export function viewClock({ clock }: Pick<DicelessState, 'clock'>): z.infer<typeof ClockView> {
  return { day: dayOf(clock), hours: Math.floor((clock % DAY) / HOUR), minutes: clock % HOUR, totalMinutes: clock };
}

export interface RestUnderWay {
  readonly character: string;
  readonly minutesLeft: number;
  readonly until: z.infer<typeof ClockView>;
}

/** The soonest done first. */
export function restsUnderWay({ characters, recovering, clock }: DicelessState): RestUnderWay[] {
  return picked(characters.inOrder(recovering), (character) => {
    const { rest } = characters.get(character);
    return rest ? { character, minutesLeft: rest.endsAt - clock, until: viewClock({ clock: rest.endsAt }) } : undefined;
  }).sort((a, b) => a.minutesLeft - b.minutesLeft);
}
