import type { DicelessEvent } from '../events.js';
import type { Fighter } from '../fight/fight.js';
import type { DicelessState } from '../state.js';
import { whole } from '../../../engine/shapes.js';
import type { Beat } from '../../../engine/analytics/scene.js';

type EventOfType<Type> = Extract<DicelessEvent, { type: Type }>;

/** The secret fields of its event may be missing, so a study reads only those that are open or optional. */
export type DicelessBeat<Type = DicelessEvent['type']> = Beat<DicelessState, EventOfType<Type>>;

export const beatsOf = <Type extends DicelessEvent['type']>(
  beats: readonly Beat<DicelessState>[],
  ...types: readonly Type[]
): DicelessBeat<Type>[] =>
  beats.filter((beat): beat is DicelessBeat<Type> => types.some((type) => type === beat.event.type));

/** Who fought for which side is open to all. */
export const fightersAt = ({ after, event }: DicelessBeat<'FightEnded'>): readonly Fighter[] =>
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
