import { Choice, Flag, gmOnly, Input, optional } from '../../../engine/index.js';
import { type DicelessCommand, refuse } from '../command.js';
import { DeclarationOrder } from '../enums.js';

@Input('Sets the house rules that are given, from here on. For GMs only.')
export class SetHouseRulesInput {
  @Choice(DeclarationOrder, 'Whether fighters declare in ascending DEX, or as they like.', optional)
  declarationOrder?: DeclarationOrder;
  @Flag("Whether everyone sees every PC's sheet.", optional) openSheets?: boolean;
}

export const setHouseRules: DicelessCommand<SetHouseRulesInput> = {
  input: SetHouseRulesInput,
  characters: () => [],
  authorize: gmOnly('set house rules'),
  refusesOpenly: true,
  isReadable: () => true,
  decide(draft, { declarationOrder, openSheets }) {
    if (declarationOrder === undefined && openSheets === undefined)
      refuse('table.house-rules', 'Name a house rule to set.');
    draft.emit({ type: 'HouseRulesChanged', rule: 'table.house-rules', declarationOrder, openSheets });
  },
};
