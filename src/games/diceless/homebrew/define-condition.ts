import { Input } from '../../../engine/index.js';
import { type DicelessCommand, refuse } from '../command.js';
import type { DicelessState } from '../state.js';
import { defining, DefinitionId, idGiven, requireConditionsIn, withoutConditions } from './defining.js';
import { ConditionDefinitionInput } from './definition-inputs.js';
import { listed, type ListedEffect } from './effects/index.js';
import { conditionsReachedBy } from './effects/reach.js';

@Input("Defines a condition of the table's own, which an ability, an item or a GM can then apply. For GMs only.")
export class DefineConditionInput extends ConditionDefinitionInput {
  @DefinitionId id?: string;
}

/** Whether an effect of a condition would bring that same condition about again, for ever. */
const leadsBackTo = (state: DicelessState, id: string, effect: ListedEffect): boolean =>
  conditionsReachedBy(state.homebrew, [effect]).has(id);

export const defineCondition: DicelessCommand<DefineConditionInput> = {
  input: DefineConditionInput,
  ...defining<DefineConditionInput>('conditions', 'k'),
  decide(draft, { id, ...definition }) {
    const condition = idGiven(id);
    const loop = listed(definition.eachTurn).find((effect) => leadsBackTo(draft.state, condition, effect));
    if (loop) {
      const field = `eachTurn.${loop.path}.id`;
      refuse('homebrew.definitions', `${field} leads back to "${condition}", which would loop for ever.`, field);
    }
    requireConditionsIn(draft.state, definition.eachTurn, 'eachTurn');
    draft.emit({ type: 'ConditionDefined', rule: 'homebrew.definitions', condition, definition });
  },
  trim(condition, { state }) {
    const { input: eachTurn, leftOut } = withoutConditions(
      condition.eachTurn,
      (effect, id) => !state.homebrew.conditions.has(id) || leadsBackTo(state, idGiven(condition.id), effect),
    );
    return { input: { ...condition, eachTurn }, leftOut };
  },
};
