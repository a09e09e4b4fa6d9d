import type { ClockTimeFragment } from '../../generated/graphql.js';
import { graphql } from '../../generated/gql.js';
import { counted } from '../../ui/words.js';

graphql(`
  fragment ClockTime on Clock {
    day
    hours
    minutes
  }
`);

export function spanOf(total: number): Record<'days' | 'hours' | 'minutes', number> {
  const whole = Math.ceil(total);
  return { days: Math.floor(whole / (24 * 60)), hours: Math.floor(whole / 60) % 24, minutes: whole % 60 };
}

/** "6 days 4 h" */
export function spanTold(total: number): string {
  const { days, hours, minutes } = spanOf(total);
  const parts = [days > 0 && counted(days, 'day'), hours > 0 && `${hours} h`, minutes > 0 && `${minutes} min`];
  return parts.filter(Boolean).join(' ');
}

/** The clock counts from dawn, so it is no time of day. */
export function clockTold({ day, hours, minutes }: ClockTimeFragment): string {
  const since = spanTold(hours * 60 + minutes);
  return `Day ${day}, ${since ? `${since} after dawn` : 'dawn'}`;
}

/** How long a condition holds, unless that is until it is removed. */
export const termTold = (turns: number | null, minutes: number | null): string | undefined =>
  turns === null ? (minutes === null ? undefined : spanTold(minutes)) : counted(turns, 'turn');
