import { Id, Input } from '../../../engine/index.js';
import type { ForCharacterInput, Placing } from '../command.js';
import type { DicelessState } from '../state.js';
import { fightOf } from './lookups.js';

export const ofFighters = { list: { min: 1, limit: 'fighters' } } as const;
export const aDeadline = { optional: true, min: 1 } as const;
export const TURN = 'The turn that it is meant for. If the fight is on another, it is refused.';
export const SPARRING = 'Whether the fighters leave it as they entered it.';
export const DEADLINE = 'How long it waits for each move, in real time, before those awaited pass.';

@Input('Names a fight.')
export class ForFightInput {
  @Id('The fight.') fight!: string;
}

export const inTheirTurn = (state: DicelessState, { character }: ForCharacterInput): Placing => ({
  fight: fightOf(state, character)?.id,
  part: 'ANY',
});
