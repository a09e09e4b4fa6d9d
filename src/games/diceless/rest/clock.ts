import { counted, joined } from '../../../engine/index.js';

/* The game clock counts minutes from dawn of day 1. */
export const HOUR = 60;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

export const dayOf = (clock: number): number => Math.floor(clock / DAY) + 1;

export const untilDawn = (clock: number): number => DAY - (clock % DAY);

/** "1 day and 4 hours" */
export function spanTold(minutes: number): string {
  const parts = { day: Math.floor(minutes / DAY), hour: Math.floor((minutes % DAY) / HOUR), minute: minutes % HOUR };
  return joined(Object.entries(parts).flatMap(([unit, count]) => (count > 0 ? counted(count, unit) : [])));
}
