import { type SeenEvent, whole } from '../../../engine/index.js';
import type { DicelessEvent } from '../events.js';
import type { Fighter } from '../fight/fight.js';
import type { DicelessState } from '../state.js';

type EventOfType<Type> = Extract<DicelessEvent, { type: Type }>;

/** The secret fields of its event may be missing, so a statistic reads only those that are open or optional. */
export type DicelessSeenEvent<Type = DicelessEvent['type']> = SeenEvent<DicelessState, EventOfType<Type>>;

export const ofTypes = <Type extends DicelessEvent['type']>(
  seenEvents: readonly SeenEvent<DicelessState>[],
  ...types: readonly Type[]
): DicelessSeenEvent<Type>[] =>
  seenEvents.filter((seenEvent): seenEvent is DicelessSeenEvent<Type> =>
    types.some((type) => type === seenEvent.event.type),
  );

/** Who fought for which side is open to all. */
export const fightersAt = ({ after, event }: DicelessSeenEvent<'FightEnded'>): readonly Fighter[] =>
  after.fights.get(event.fight).fighters;

export const resultFields = {
  wins: whole('Fights that their side won, whatever became of them.'),
  losses: whole('Fights that the other side won.'),
  draws: whole('Fights that ended in a truce, or with nobody standing.'),
  calledOff: whole('Fights that a GM or a retcon ended with no winner.'),
};

export function resultFor({ side }: Fighter, { winner, ending }: EventOfType<'FightEnded'>): keyof typeof resultFields {
  if (winner !== undefined) return winner === side ? 'wins' : 'losses';
  return ending === 'CALLED_OFF' ? 'calledOff' : 'draws';
}
