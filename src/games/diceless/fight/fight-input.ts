import { Id, Input } from '../../../engine/index.js';
import { type ForCharacterInput, type Placing, refuse } from '../command.js';
import type { DicelessState } from '../state.js';
import type { Fight } from './fight.js';
import { fightNamed, fightOf } from './lookups.js';

export const ofFighters = { list: { min: 1, limit: 'fighters' } } as const;
export const aDeadline = { optional: true, min: 1 } as const;
export const TURN = 'The turn that it is meant for. If the fight is on another, it is refused.';
export const SPARRING = 'Whether the fighters leave it as they entered it.';
export const DEADLINE = 'How long it waits for each move, in real time, before those awaited pass.';

@Input('Names a fight.')
export class ForFightInput {
  @Id('The fight.') fight!: string;
}

export function openFight(state: DicelessState, id: string): Fight {
  const fight = fightNamed(state, id);
  if (fight.phase === 'OVER') refuse('fight.end', `The fight "${id}" is over.`);
  return fight;
}

export const inTheirTurn = (state: DicelessState, { character }: ForCharacterInput): Placing => ({
  fight: fightOf(state, character)?.id,
  part: 'ANY',
});
