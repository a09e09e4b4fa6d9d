import type { DicelessEvent } from './events.js';

const SETS_A_FIGHT_UP: readonly DicelessEvent['type'][] = ['FightStarted', 'FighterEntered', 'DeadlineSet'];

/** How a fight goes on after a move depends on other people's secrets, so a player's dry run stops at the move. */
export function foreseeable(events: readonly DicelessEvent[]): readonly DicelessEvent[] {
  const [first] = events;
  if (!first) return events;
  if (first.type === 'Declared') return events.filter(({ type }) => type === 'Declared');
  // Who resists an ability, and what it does, are secrets too.
  if ('fight' in first || first.type === 'AbilityUsed') return [first];
  const goesOn = events.findIndex((event) => 'fight' in event && !SETS_A_FIGHT_UP.includes(event.type));
  return goesOn < 0 ? events : events.slice(0, goesOn);
}
