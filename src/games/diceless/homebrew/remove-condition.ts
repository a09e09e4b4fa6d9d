import { gmOnly, Input, trimList } from '../../../engine/index.js';
import { type DicelessCommand, refuse } from '../command.js';
import { afflictionOf, endAfflictions } from './afflictions.js';
import { ForConditionInput } from './apply-condition.js';
import { requireDefined } from './references.js';

@Input('Ends a condition on those of these characters who bear it. For GMs only.')
export class RemoveConditionInput extends ForConditionInput {}

export const removeCondition: DicelessCommand<RemoveConditionInput> = {
  input: RemoveConditionInput,
  isAside: true,
  characters: ({ characters }) => characters,
  authorize: gmOnly('remove a condition'),
  // It may name some who don't bear it, and so only the events tell who may know of it.
  isReadable: () => false,
  decide(draft, { characters, condition }) {
    const { state } = draft;
    requireDefined(state, 'conditions', condition, 'condition');
    if (!characters.some((character) => afflictionOf(state, character, condition))) {
      const { name } = state.homebrew.conditions.get(condition);
      refuse(
        'homebrew.conditions',
        `${name} has been applied to none of them. An item's condition ends when the item is moved.`,
      );
    }
    for (const character of characters)
      endAfflictions(draft, character, 'REMOVED', (affliction) => affliction.condition === condition);
  },
  trim: trimList('characters', () => true),
};
