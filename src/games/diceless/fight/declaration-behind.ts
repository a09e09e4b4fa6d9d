import type { GameEvent } from '../../../engine/index.js';
import type { DicelessEvent } from '../events.js';
import type { DicelessState } from '../state.js';
import type { HitSource } from './combat-events.js';

/** Whether a hit of each source comes of what its attacker declared for that same turn. */
const IS_DECLARED: Record<HitSource, boolean> = {
  WEAPON: true,
  MINOR_SPELL: true,
  MAJOR_SPELL: true,
  ABILITY: true,
  CONDITION: false,
};

const isHit = (event: GameEvent): event is Extract<DicelessEvent, { type: 'HitLanded' | 'HitMissed' }> =>
  event.type === 'HitLanded' || event.type === 'HitMissed';

export function declarationBehind({ fights }: DicelessState, event: GameEvent): string | undefined {
  if (!isHit(event) || !IS_DECLARED[event.source]) return undefined;
  return fights.find(event.fight)?.moves.find(({ character }) => character === event.attacker)?.entry;
}
