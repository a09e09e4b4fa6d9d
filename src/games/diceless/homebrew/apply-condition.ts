import { gmOnly, Id, Input, ofCharacters, trimList } from '../../../engine/index.js';
import { isAlive, theLiving } from '../character/living.js';
import type { DicelessCommand } from '../command.js';
import { afflict, durationFields, ofOneDuration, turnOf } from './afflictions.js';
import { requireDefined } from './references.js';

@Input('Names a condition, and who bears it.')
export class ForConditionInput {
  @Id('The characters.', ofCharacters) characters!: readonly string[];
  @Id('The condition.') condition!: string;
}

@Input(
  'Applies a condition at once, so that the turn under way is the first that it counts. For GMs only.',
  ofOneDuration,
)
export class ApplyConditionInput extends ForConditionInput {
  @durationFields.turns turns?: number;
  @durationFields.minutes minutes?: number;
}

export const applyCondition: DicelessCommand<ApplyConditionInput> = {
  input: ApplyConditionInput,
  isAside: true,
  characters: ({ characters }) => characters,
  authorize: gmOnly('apply a condition'),
  checkOpenly: (state, { characters }) => theLiving(state, characters),
  isReadable: ({ characters }, sight) => characters.every((character) => sight.knowsOf(character)),
  decide(draft, { characters, condition, ...duration }) {
    requireDefined(draft.state, 'conditions', condition, 'condition');
    for (const { id } of theLiving(draft.state, characters))
      afflict(draft, id, { condition, duration, fromTurn: turnOf(draft.state, id) });
  },
  trim: trimList('characters', isAlive),
};
