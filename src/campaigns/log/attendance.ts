import type { Map } from 'immutable';
import type { Deadline } from '../../engine/fights.js';
import { present } from '../../engine/lists.js';
import type { Entry } from '../../engine/timeline/entry.js';

/** For each fight that only its deadline has moved of late, the turns on which it did. */
export type Unattended = Map<string, { readonly since: number; readonly until: number }>;

/** A fight that everyone has left would otherwise pass for ever. */
const MOST_UNATTENDED_TURNS = 3;

export const isAbandoned = (unattended: Unattended, { fight, turn }: Deadline): boolean =>
  turn - (unattended.get(fight)?.since ?? turn) >= MOST_UNATTENDED_TURNS;

/** Any member's entry in a fight starts its count again. */
export function attend(unattended: Unattended, { author, pins, events }: Entry): Unattended {
  const { fight: [fight] = [], turn = 0 } = pins;
  if (author === null && fight !== undefined)
    return unattended.set(fight, { since: unattended.get(fight)?.since ?? turn, until: turn });
  return unattended.isEmpty()
    ? unattended
    : unattended.deleteAll(present(fight, ...events.map((event) => event.fight)));
}

/** Whether someone has come back to a fight that was on its last unattended turn, or past it. */
export const endsAbandonment = (before: Unattended, after: Unattended): boolean =>
  after.size < before.size &&
  before.some(({ since, until }, fight) => !after.has(fight) && until - since + 1 >= MOST_UNATTENDED_TURNS);
