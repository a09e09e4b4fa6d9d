import { Input } from '../../../engine/index.js';
import type { DicelessCommand } from '../command.js';
import { defining, DefinitionId, idGiven, requireConditionsIn, withoutConditions } from './defining.js';
import { AbilityDefinitionInput } from './definition-inputs.js';

@Input("Defines a power of the table's own, which a sheet or an item can then have. For GMs only.")
export class DefineAbilityInput extends AbilityDefinitionInput {
  @DefinitionId id?: string;
}

export const defineAbility: DicelessCommand<DefineAbilityInput> = {
  input: DefineAbilityInput,
  ...defining<DefineAbilityInput>('abilities', 'a'),
  decide(draft, { id, ...definition }) {
    requireConditionsIn(draft.state, definition.effects, 'effects');
    draft.emit({ type: 'AbilityDefined', rule: 'homebrew.definitions', ability: idGiven(id), definition });
  },
  trim(ability, { state }) {
    const { input: effects, leftOut } = withoutConditions(
      ability.effects,
      (_effect, id) => !state.homebrew.conditions.has(id),
    );
    return effects.length > 0 ? { input: { ...ability, effects }, leftOut } : undefined;
  },
};
