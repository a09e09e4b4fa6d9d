import type { Command, Milestone } from '../../../engine/index.js';
import type { DicelessEvent } from '../events.js';
import type { DicelessState } from '../state.js';
import { fightOf } from './lookups.js';
import { nextTargetOf } from './next-target.js';

/* What a retcon that keeps the story makes up, where a fight now lacks a move or its ending. */

/** A side that was renamed has still won. */
function endAgain(latest: DicelessState, { fight, ending, winner }: Extract<DicelessEvent, { type: 'FightEnded' }>) {
  const side = latest.fights.get(fight).sides.indexOf(winner ?? '');
  return (state: DicelessState): Command => {
    const { sides } = state.fights.get(fight);
    return {
      name: 'endFight',
      input: { fight, ending, winner: winner === undefined || sides.includes(winner) ? winner : sides[side] },
    };
  };
}

export function milestonesIn(events: readonly DicelessEvent[], latest: DicelessState): Milestone<DicelessState>[] {
  const reached = new Map<string, Milestone<DicelessState>>();
  const movedOn = new Map<string, number>();
  for (const event of events) {
    // Nobody saw a turn of a fight that has only just started.
    if (event.type === 'FightStarted') break;
    if (event.type === 'Declared' || event.type === 'Reacted' || event.type === 'ReactionsDeclined')
      movedOn.set(event.fight, event.turn + 1);
    if (event.type === 'DeadlinePassed' && event.stalledTurn !== undefined)
      movedOn.set(event.fight, event.stalledTurn + 1);
    if (event.type === 'TurnBegan') reached.set(event.fight, { fight: event.fight, turn: event.turn });
    if (event.type === 'FightEnded') {
      const isAgreed = event.ending === 'TRUCE' || event.ending === 'CALLED_OFF';
      const turn = isAgreed ? reached.get(event.fight)?.turn : movedOn.get(event.fight);
      reached.set(event.fight, { fight: event.fight, turn, end: { isAgreed, again: endAgain(latest, event) } });
    }
  }
  return [...reached.values()];
}

const declarerOf = ({ name, input }: Command): string | undefined =>
  name === 'declare' && 'character' in input && typeof input.character === 'string' ? input.character : undefined;

/** A plain attack in place of a pass. Turn 0 has none, and nobody reacts but by a standing answer. */
export function playOn(state: DicelessState, repair: Command): Command {
  const character = declarerOf(repair);
  const fight = character === undefined ? undefined : fightOf(state, character);
  const target = character !== undefined && fight && fight.turn > 0 ? nextTargetOf(fight, character) : undefined;
  return target === undefined ? repair : { name: 'declare', input: { character, action: 'ATTACK', target } };
}
